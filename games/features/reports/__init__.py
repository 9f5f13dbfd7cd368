"""Visitors report names here, for the admin to look at."""
