"""This feature has the home page, and the form that makes a match."""
