"""These modules work out the settings, and hold the classes that the settings name."""
