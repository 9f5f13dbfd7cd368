"""What every page shares: who is asking, forms, look-ups and errors."""
