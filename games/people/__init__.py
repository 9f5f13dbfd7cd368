"""This package says who a visitor is, and who belongs to each club. It changes no match."""
