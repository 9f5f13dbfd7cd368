"""What is being played, what has been, and the channel that shows one after another."""
