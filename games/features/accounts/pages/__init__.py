"""These pages make an account, sign in to it and change it."""
