"""Visitors watch live matches and replays here."""
