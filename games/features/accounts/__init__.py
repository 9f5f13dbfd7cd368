"""A player signs up and in, changes their password, and manages their own data here."""
