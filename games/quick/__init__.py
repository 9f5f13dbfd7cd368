"""The queue for a quick race: who waits in it, whom they are paired with, and the ghost that can stand in."""
