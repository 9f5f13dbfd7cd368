"""The solver finds best scores, plays honestly and reviews hands. It is pure, and runs in worker processes."""
