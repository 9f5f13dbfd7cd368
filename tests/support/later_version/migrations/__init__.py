"""Django finds the game's own migrations here too."""

import games.migrations

__path__.extend(games.migrations.__path__)
