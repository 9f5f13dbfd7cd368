"""What a host's tools and a browser ask of the site as a whole."""
