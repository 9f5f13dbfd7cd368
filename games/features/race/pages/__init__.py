"""These views show a match's page, and take the forms on it."""
