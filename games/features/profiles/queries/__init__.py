"""A profile's figures and history, and the leaders."""
