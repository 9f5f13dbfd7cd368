"""These views serve the installed app, the offline table, and what a browser chooses for itself."""
