"""Deals that many play, each once and in a match of their own."""
