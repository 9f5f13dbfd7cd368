"""A quick race pairs players who are waiting in a queue."""
