"""A club's pages read their data through these queries."""
