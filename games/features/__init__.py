"""Each folder is one thing that a visitor comes for. Its pages call services to write and queries to read."""
