"""Read the leaderboard, which is by handicap, and the ratings under it."""

from itertools import compress
from typing import NamedTuple

from django.db.models import Q, QuerySet

from games.core.names.labels import Nametag
from games.core.results.handicap import WINDOW, Handicap, of_a_bot
from games.core.solver.bots import Level
from games.matches.bots import nametags_of_the_bots
from games.models import Player, Rank, Rating
from games.models.rank import rank_of
from games.models.rating import SETTLED_AFTER
from games.people.members import membership

LEADERS = 50


class Leader(NamedTuple):
    nametag: Nametag
    handicap: Handicap
    place: int | None = None  # A bot has none, and nor has a handicap from too few hands.
    is_viewer: bool = False


def among_accounts(viewer: Player | None) -> list[Leader]:
    ranks = Rank.objects.filter(is_account=True, player__is_flagged=False)
    return _leaders(ranks, viewer, to_a_friend=False)


def among_friends(viewer: Player) -> list[Leader]:
    """Return the leaderboard of a player's club-mates, or nothing if none of them has a handicap yet."""
    among_friends = membership.members_among_friends()
    mates = among_friends.filter(club__in=among_friends.filter(player=viewer).values("club"))
    leaders = _leaders(Rank.objects.filter(player__in=mates.values("player")), viewer, to_a_friend=True)
    return leaders if any(not (each.is_viewer or each.nametag.bot) for each in leaders) else []


def rated(*, provisional: bool) -> list[Rating]:
    races = Q(races__lt=SETTLED_AFTER) if provisional else Q(races__gte=SETTLED_AFTER)
    shown = Rating.objects.filter(races, player__is_active=True, player__is_flagged=False)
    return list(shown.select_related("player").order_by("-mu")[:LEADERS])


def _leaders(ranks: QuerySet[Rank], viewer: Player | None, *, to_a_friend: bool) -> list[Leader]:
    """List the best of these ranks, with the bots as landmarks and the viewer wherever they stand.

    Handicaps from a full window of hands are taken first, so that three lucky hands push nobody off the list. The
    viewer stands by the handicap that they see on every other page.
    """
    others = ranks.filter(public_figure__isnull=False, player__is_active=True).exclude(player=viewer)
    in_order = others.select_related("player").order_by("public_figure", "player_id")
    best = list(in_order.filter(public_hands=WINDOW)[:LEADERS])
    figures = [rank.public_figure or 0.0 for rank in best]
    best += in_order.filter(public_hands__lt=WINDOW)[: LEADERS - len(best)]
    leaders = [
        Leader(rank.player.own_nametag if to_a_friend else rank.player.nametag, handicap)
        for rank in best
        if (handicap := rank.public_handicap)
    ]
    placed = [each.handicap.is_settled for each in leaders]
    if viewer and (own := rank_of(viewer).first()) and own.handicap:
        is_in_the_list = len(figures) < LEADERS or own.handicap.figure <= figures[-1]
        leaders.append(Leader(viewer.own_nametag, own.handicap, is_viewer=True))
        placed.append(own.handicap.is_settled and is_in_the_list and ranks.filter(player=viewer).exists())
    bots = nametags_of_the_bots()
    leaders = _with_places(leaders, placed) + [Leader(bots[level], of_a_bot(level)) for level in Level]
    return sorted(leaders, key=lambda each: each.handicap.figure)


def _with_places(leaders: list[Leader], placed: list[bool]) -> list[Leader]:
    figures = sorted(each.handicap.figure for each in compress(leaders, placed))
    return [
        each._replace(place=1 + figures.index(each.handicap.figure)) if has_a_place else each
        for each, has_a_place in zip(leaders, placed, strict=True)
    ]
