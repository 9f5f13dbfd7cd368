"""Let people join a club's race, answer a knock, open the next race, and manage the club."""
