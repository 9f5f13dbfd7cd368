"""Start a race at once for one who is in the queue."""

from games.features.quick.queries import bot_near, recording_near, strength_of
from games.infrastructure.limits import Limit
from games.matches import lobby
from games.matches.bots import bot
from games.matches.opening import create_match
from games.matches.terms import RATED_SECONDS, Terms
from games.models import Match, Player
from games.play.quick import pairing


def start_now(player: Player) -> Match | None:
    """Return a race against a person if one has been found, or else against a recording or a bot.

    Return None if the player is not in the queue, as when a second tap follows the first.
    """
    ticket = pairing.ask(player)
    if ticket is None or ticket.match:
        return ticket.match if ticket else None
    strength = strength_of(player)
    if hand := recording_near(strength, player):
        return pairing.race_a_recording(player, hand)
    Limit.BOTS.spend(player.id)
    pairing.cancel(player)
    terms = Terms(seconds=RATED_SECONDS, blind=True, private=ticket.private)
    match = create_match(terms, player, bot(bot_near(strength)))
    lobby.ready(match.id, player.id)
    return match
