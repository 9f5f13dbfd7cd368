"""The best score, honest play and the review. Pure, and run in a pool of processes."""
