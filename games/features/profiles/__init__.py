"""This feature has the players' profiles and the leaderboard."""
