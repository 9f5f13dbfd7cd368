"""This feature answers what an admin's tools and a browser ask about the site as a whole."""
