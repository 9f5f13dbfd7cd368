"""Lessons, retries and restarts."""
