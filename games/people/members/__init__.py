"""Who belongs to a club, what it calls them, who knocks, and how they stand. It changes no match."""
