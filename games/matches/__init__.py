"""Make, change, settle and show a match, which is the same for every way to play."""
