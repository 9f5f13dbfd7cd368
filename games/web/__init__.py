"""Every page shares this code for knowing who is asking, and for forms, look-ups and errors."""
