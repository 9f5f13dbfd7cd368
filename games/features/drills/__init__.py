"""Positions to practise a habit on. They are never games."""
