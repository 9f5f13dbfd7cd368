"""These queries read a profile's figures and history, and the leaderboard."""
