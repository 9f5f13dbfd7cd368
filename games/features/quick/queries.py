"""Choose who stands in for a person: a recorded hand, or else a bot, of about a player's strength."""

from django.db.models import F, FloatField
from django.db.models.functions import Coalesce

from games.core.solver import shelf
from games.core.solver.bots import Level
from games.core.solver.dealer import Quality
from games.models import Hand, Player
from games.play.careers.selection import Selection
from games.play.careers.skill import skill_of
from games.play.quick.finding import recorded_hands

NEAR_CARDS = 3  # One player's hands differ by about this many cards lost.


def strength_of(player: Player) -> float:
    """Return a player's handicap or, until they have one, that of the easiest bot."""
    if handicap := skill_of(Selection(player, is_own=True)).handicap:
        return handicap.figure
    return shelf.handicaps()[Level.ROOKIE]


def recording_near(strength: float, player: Player) -> Hand | None:
    """Return a hand that the player can race and that lost about so many cards, or None.

    A hand that has yet to be judged goes by how far it fell short of the best possible score.
    """
    lost = Coalesce("lost", F("score") - F("hole__best"), output_field=FloatField())
    hands = recorded_hands(player).filter(seat__match__quality=Quality.FRIENDLY).alias(cards_lost=lost)
    near = hands.filter(cards_lost__range=(strength - NEAR_CARDS, strength + NEAR_CARDS))
    return near.select_related("hole__match", "seat").order_by("?").first()


def bot_near(strength: float) -> Level:
    return min(Level, key=lambda level: abs(shelf.handicaps()[level] - strength))
