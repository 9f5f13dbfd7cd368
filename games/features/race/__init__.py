"""This feature has a match's own page, from invitation to result."""
