"""This feature has a club's own pages, and the list of clubs on the home page."""
