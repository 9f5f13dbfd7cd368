"""These modules add up one player's matches, as totals, a handicap and a rank."""
