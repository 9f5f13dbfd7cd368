"""What a match's page reads."""
