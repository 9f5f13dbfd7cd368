"""One folder for each thing that a visitor comes for. In each, pages call services to write and queries to read."""
