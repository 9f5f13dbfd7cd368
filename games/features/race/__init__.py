"""A match's own page, from invitation to result."""
