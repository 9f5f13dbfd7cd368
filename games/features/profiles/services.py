"""Start a race against the best hand of a profile's player."""

from games.core.protocol.refusals import Cause, Refused
from games.models import Match, Player
from games.play.quick import finding, pairing


def race_the_best_hand(rival: Player, player: Player) -> Match:
    """Open a race against the ghost of a rival's best public hand. The rival never hears of it."""
    hand = finding.best_hand_of(rival, player)
    if hand is None:
        raise Refused(Cause.NO_GHOST)
    return pairing.race_a_recording(player, hand, seconds=hand.hole.match.seconds, is_chosen=True)
