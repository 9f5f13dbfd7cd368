"""What people do in a club: join its race, answer a knock, open its next race, and run it."""
