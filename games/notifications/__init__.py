"""Decide who gets a notification, and what it says. `games.outbox` stores and sends it."""
