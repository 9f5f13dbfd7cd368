"""A club's own pages, and its place on the home page."""
