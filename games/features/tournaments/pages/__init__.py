"""Looking at a tournament, running it, and taking its results away."""
