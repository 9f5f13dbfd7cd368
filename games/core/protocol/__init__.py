"""Define the messages in and out, and decide who sees what. Everything here is pure and immutable."""
