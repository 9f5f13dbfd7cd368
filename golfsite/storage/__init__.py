"""These modules look after the stored data: opening it, backing it up and upgrading it."""
