"""All of a player's games, as plain data."""

from collections.abc import Iterator
from datetime import UTC, datetime
from itertools import groupby
from typing import Any

from msgspec.structs import asdict

from games.clubs import standings
from games.matches.access import played_holes
from games.matches.played import PlayedHole
from games.models import Member, Player
from games.models.batches import in_batches

AT_ONCE = 200
_OWN = ("number", "rating", "match__club__code")


def clubs(player: Player) -> list[dict[str, Any]]:
    """Those that the player is in with others, and how they stand in each."""
    places = player.memberships.filter(has_left=False, club__is_lasting=True).select_related("club").order_by("id")
    for place in places:
        standings.bring_up_to_date(place.club)
    return [_club(place) for place in places.all()]


def _club(place: Member) -> dict[str, Any]:
    record, pairs = standings.record_of(place), standings.pairs_of(place)
    rivals = place.club.members.filter(id__in=pairs).order_by("id").values_list("id", "player__name")
    return {
        "code": place.club.code,
        "name": place.club.name,
        "owner": place.is_owner,
        "races": record.all_time.races,
        "wins": record.all_time.wins,
        "best_streak": record.best_streak,
        "rivals": [{"name": name, **asdict(pairs[rival])} for rival, name in rivals],
    }


def batches(player: Player) -> Iterator[list[dict[str, Any]]]:
    """The matches, oldest first and a few at a time, each with its holes that have ended."""
    seats = player.seats.filter(ghost=False).order_by("match").values_list("match", *_OWN)
    own = {match: figures for match, *figures in in_batches(seats)}
    ids = list(own)
    for start in range(0, len(ids), AT_ONCE):
        matches = groupby(played_holes(ids[start : start + AT_ONCE], player.id), key=lambda hole: hole.match_id)
        yield [_match(list(holes), *own[match]) for match, holes in matches]


def _match(holes: list[PlayedHole], own_seat: int, rating: int | None, club: str | None) -> dict[str, Any]:
    last = holes[-1]
    racers = [hand.racer for hand in last.hands]
    return {
        "code": last.code,
        "club": club,
        "kind": last.way.name,
        "rule": last.rule,
        "you": own_seat,
        "rating_after": rating,
        "seats": [
            {
                "seat": each.number,
                "name": each.name,
                "total": each.total,
                "head_start": each.head_start,
                "place": each.place,
            }
            for each in racers
        ],
        "holes": [_hole(hole) for hole in holes],
    }


def _hole(hole: PlayedHole) -> dict[str, Any]:
    return {
        "started": datetime.fromtimestamp(hole.started_at / 1000, UTC),
        "deal": hole.deal_number,
        **hole.cards,
        "best": hole.best,
        "hands": [
            {"moves": hand.moves, "times_ms": hand.times, "score": hand.score, "ending": hand.ending}
            for hand in hole.hands
        ],
    }
