"""What every way to play shares: making, changing, settling and showing a match."""
