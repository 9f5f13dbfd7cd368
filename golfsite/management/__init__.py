"""These are the commands of `golfsite` that are about the site as a whole."""
