"""The site around the game: settings, URLs, the ASGI application and the server."""
