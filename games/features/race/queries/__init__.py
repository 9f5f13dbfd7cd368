"""A match's page reads its data through these queries."""
