"""Messages in, messages out, and who sees what. Pure and immutable."""
