"""Names that visitors report, and what the host does about them."""
