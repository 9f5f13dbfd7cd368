"""These views serve the health check and the metrics."""
