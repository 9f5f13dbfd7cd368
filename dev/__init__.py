"""`make dev` serves a separate site with sample history, and starts it again whenever the source changes."""
