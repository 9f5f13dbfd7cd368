"""These modules prepare the scripts and style sheets that pages load."""
