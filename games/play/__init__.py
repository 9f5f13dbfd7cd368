"""These are the things that people play in: contests, quick races, tournaments, turns and clubs, and their news."""
