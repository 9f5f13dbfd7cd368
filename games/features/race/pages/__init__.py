"""A match's page, and the forms on it."""
