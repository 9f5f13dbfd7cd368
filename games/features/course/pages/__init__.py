"""These views show a course, and start a try at one of its holes."""
