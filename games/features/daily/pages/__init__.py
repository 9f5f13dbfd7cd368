"""These views show the daily deal of today or of a past day, and start a hand on one."""
