"""Queue players for a quick race, pair them, and offer a ghost when no rival comes."""
