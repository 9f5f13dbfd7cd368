"""This feature has a tournament's pages, for its organiser, its entrants and a projector."""
