"""What the site sends is stored first and sent in the background, so that nobody waits for another's server."""
