"""Decide who gets a notification, and what it says. `games.infrastructure.outbox` stores and sends it."""
