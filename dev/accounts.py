"""These are the sample site's accounts. They all have one password."""

PASSWORD = "long iron shot"
YOU, HOST = "Ann", "Host"
FRIENDS = ["Leo", "Zoë", "Christopher Featherstone"]
