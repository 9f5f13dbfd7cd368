"""Profiles, the record of two rivals, and the leaderboard."""
