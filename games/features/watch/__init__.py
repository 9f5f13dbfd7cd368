"""What is live, and replays."""
