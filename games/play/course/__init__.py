"""A course has nine holes. Each is a contest on one secret deal, the same for everyone on the site."""
