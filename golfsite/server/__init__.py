"""These modules make up the server that `golfsite serve` runs: Daphne with its limits, and its processes."""
