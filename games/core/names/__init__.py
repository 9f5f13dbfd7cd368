"""What a player may be called, which names are flagged, and the name that each viewer is shown."""
