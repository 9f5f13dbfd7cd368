"""These views show the home page, make a new match, and follow a code that was typed."""
