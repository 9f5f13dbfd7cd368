"""This package is the site around the game: its settings, URLs, server, commands and stored data."""
