"""Challenge links: beat this."""
