"""These are the pages of a club, and the forms that change it."""
