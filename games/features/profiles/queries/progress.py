"""Tell what one match did to its player's handicap."""

from typing import NamedTuple

from games.core import clock
from games.core.results import handicap as handicaps
from games.core.results.handicap import Handicap
from games.core.results.tiers import Tier
from games.models import Match, Player, Rank
from games.play.careers.selection import Selection
from games.play.careers.skill import measured, skill_of


class Progress(NamedTuple):
    before: Handicap | None
    after: Handicap | None
    hands_to_go: int  # until there is a handicap
    medal: Tier | None  # the one that the match won
    was_dropped_unplayed: bool  # Its hands ended before there was a choice to judge.


def is_being_judged(match: Match, player: Player) -> bool:
    """Say whether a hand of the match has yet to be judged, or its player to be ranked on it."""
    unjudged = measured(Selection(player, is_own=True)).filter(seat__match=match, lost=None)
    return unjudged.exists() or Rank.objects.filter(player=player, due_at__lte=clock.now()).exists()


def progress_in(match: Match, player: Player) -> Progress | None:
    """Return None if the match did not count, or if too many hands have been played since."""
    selection = Selection(player, is_own=True)
    ids = set(measured(selection).filter(seat__match=match).values_list("id", flat=True))
    if not ids:
        return None
    skill = skill_of(selection)
    places = [index for index, hand in enumerate(skill.hands) if hand.id in ids]
    if not places:
        return None
    with_it, without_it = skill.hands[places[0] :], skill.hands[places[-1] + 1 :]
    before = handicaps.handicap(without_it)
    if not (skill.is_complete or (before and before.is_settled)):
        return None
    rank = Rank.objects.filter(player=player, medal_at=match.finished_at).first()
    medal = rank.best_medal if rank else None
    was_dropped_unplayed = not any(skill.hands[place].share for place in places)
    return Progress(before, handicaps.handicap(with_it), handicaps.hands_to_go(with_it), medal, was_dropped_unplayed)
