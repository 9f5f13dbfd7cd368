"""The queue for a quick race."""
