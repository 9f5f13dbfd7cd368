"""The home page, and the form that makes a match."""
