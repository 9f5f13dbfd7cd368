"""These views serve the health check, the metrics and the web app manifest."""
