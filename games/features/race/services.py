"""Keep what a player has chosen about their races."""

from games.core.solver.difficulty import Difficulty
from games.models import Player


def remember_difficulty(player: Player, chosen: Difficulty | None) -> None:
    """Store the difficulty that a player has just chosen, if they chose one, as the one that they are offered next."""
    if chosen and chosen != player.difficulty:
        player.difficulty = chosen
        Player.objects.filter(id=player.id).update(difficulty=chosen)
