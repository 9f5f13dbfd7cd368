"""Read a tournament's field. Of an open hole's lines it keeps only the counts."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Any

from django.db.models import Exists, OuterRef
from msgspec.structs import replace

from games import clock
from games.matches.played import played_hole
from games.matches.tables import read_tables
from games.models import Hand, Member, Presence, Tournament
from games.protocol.deadlines import COUNTDOWN_MS
from games.protocol.field import Field, Runner
from games.protocol.outbound import BestHand
from games.rules.counts import Counts
from games.rules.forecast import Deals
from games.rules.places import Result
from games.rules.rule import Rule
from games.tournaments.settling import result_of

HIDDEN = "•••"  # for a deleted player, and for a flagged name until the organiser gives one


def read_field(contest_id: int) -> Field:
    """It takes several queries, so it is read again if a hole has started or closed between them."""
    tournament = Tournament.objects.get(contest=contest_id)
    while True:
        field, before = _field(tournament), (tournament.hole, tournament.closed_at)
        tournament.refresh_from_db()
        if (tournament.hole, tournament.closed_at) == before:
            return field


def shown_names(club_id: int, people: Iterable[tuple[int, str, bool, bool]]) -> dict[int, str]:
    """By the player's id, from that, their own name, is_flagged and is_deleted. Of namesakes the first keeps it."""
    given = dict(Member.objects.filter(club=club_id).exclude(given_name="").values_list("player", "given_name"))
    names, taken = {}, Counter[str]()
    for player_id, own, *is_hidden in people:
        name = given.get(player_id) or (HIDDEN if any(is_hidden) else own)
        taken[name.casefold()] += 1
        names[player_id] = name if (count := taken[name.casefold()]) == 1 else f"{name} ({count})"
    return names


def _field(tournament: Tournament) -> Field:
    is_break = tournament.due_at is not None and tournament.ends_at is None
    next_start = tournament.due_at + COUNTDOWN_MS if tournament.due_at and is_break else None
    field = Field(
        deals=Deals(Rule(tournament.rule), are_friendly=True),
        hole=tournament.hole,
        holes=tournament.holes,
        starts_at=tournament.started_at if tournament.ends_at else next_start,
        ends_at=tournament.ends_at,
        is_finished=tournament.finished_at is not None,
        is_automatic=tournament.is_automatic,
        is_entry_open=tournament.is_entry_open,
        is_superseded=tournament.finished_at is not None and _has_a_later(tournament),
        runners=_runners(tournament),
    )
    return replace(field, best=_best_hand(field)) if tournament.closed_at else field


def _has_a_later(tournament: Tournament) -> bool:
    return Tournament.objects.filter(club=tournament.club_id, number__gt=tournament.number).exists()


def _runners(tournament: Tournament) -> tuple[Runner, ...]:
    hands = Hand.objects.filter(seat__match__entry__contest=tournament.contest_id)
    is_here = Exists(Presence.objects.filter(match=OuterRef("seat__match"), seats__gt=0))
    latest = hands.filter(hole__number=max(1, tournament.hole)).annotate(is_here=is_here).order_by("seat")
    who = ("seat__player", "seat__player__name", "seat__player__is_flagged", "seat__player__is_deleted")
    rows: Any = list(
        latest.values_list(*who, "seat__match__entry", "seat__match", "moves", "times", "ending", "is_here")
    )
    names = shown_names(tournament.club_id, (row[:4] for row in rows))
    results: dict[int, list[Result]] = defaultdict(list)
    closed: Any = hands.filter(score__isnull=False).order_by("hole__number")
    for match_id, score, time_ms in closed.values_list("seat__match", "score", "time_ms"):
        results[match_id].append(result_of(score, time_ms, tournament.seconds))
    return tuple(
        Runner(
            id=entry_id,
            player_id=player_id,
            match_id=match_id,
            name=names[player_id],
            results=tuple(results[match_id]),
            counts=Counts.after(moves),
            done=bool(ending),
            moved_at=(tournament.started_at or 0) + int(times.rpartition(" ")[2] or 0),
            connected=is_connected,
        )
        for player_id, _, _, _, entry_id, match_id, moves, times, ending, is_connected in rows
    )


def _best_hand(field: Field) -> BestHand | None:
    """Through `sight`, as for any spectator of that match."""
    if not field.runners:
        return None
    best = min(field.runners, key=lambda runner: runner.results[-1:])
    for table in read_tables([best.match_id]):
        if (hole := played_hole(table, None, clock.now())) and hole.hands[0].moves:
            deal, hand = hole.opening.deal, hole.hands[0]
            return BestHand(best.name, hand.score, hand.moves, deal.columns, deal.waste, deal.stock)
    return None
