"""Signing up and in, passwords, and a player's own data."""
