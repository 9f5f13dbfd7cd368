"""These views list live and recent matches, replay them, and show one after another on the TV page."""
