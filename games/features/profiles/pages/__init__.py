"""These views show a profile, the head-to-head of two rivals, and the leaderboard."""
