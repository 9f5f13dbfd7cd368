"""Health, metrics and the manifest."""
