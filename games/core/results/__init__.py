"""What a hand scores, and what finished matches add up to, wherever they were played."""
