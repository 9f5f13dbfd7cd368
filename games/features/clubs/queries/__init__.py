"""What a club's pages read."""
