"""Read how a day went for everyone, and how the days have gone for one player."""
