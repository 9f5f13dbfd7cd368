"""Tell cheaply, for many players at once, whether the rows of their clubs may have changed."""

from collections import defaultdict
from collections.abc import Collection, Hashable
from itertools import groupby
from operator import itemgetter
from typing import Any

from django.db.models import Count, Exists, OuterRef, Q, Subquery, Sum

from games.models import Club, Entry, Match, Seat
from games.models.batches import in_batches
from games.models.match import live_races
from games.people.members import membership
from games.people.members.namesakes import person_columns
from games.play.clubs import company
from games.play.turns import finding


def revisions_of(player_ids: Collection[int]) -> dict[int, Hashable]:
    """Return a value that changes with anything that `clubs_of` lists, for each player who has a club to list."""
    is_listed = Q(club__is_lasting=True) | Exists(finding.open_turns(OuterRef("club")))
    members = membership.members().filter(is_listed, player__in=player_ids)
    unseen = Seat.objects.filter(member=OuterRef("id"), is_unseen=True).order_by("id").values("id")[:1]
    rows = list(members.order_by("club").values_list("player", "club", Subquery(unseen)))
    clubs = _revisions_of_clubs({club_id for _, club_id, _ in rows})
    revisions = defaultdict(list)
    for player_id, club_id, unseen_seat in rows:
        revisions[player_id].append((club_id, clubs.get(club_id), unseen_seat))
    return {player_id: tuple(each) for player_id, each in revisions.items()}


def _revisions_of_clubs(ids: set[int]) -> dict[int, Hashable]:
    matches = Match.objects.filter(club=OuterRef("id")).order_by("-id")
    latest = live_races().filter(club=OuterRef("id")).order_by("-id")
    of_the_latest = [Subquery(latest.values(column)[:1]) for column in ("id", "revision", "presence_revision")]
    clubs: Any = Club.objects.filter(id__in=ids)
    attempts: Any = Entry.objects.filter(contest__turn__club__in=ids, contest__turn__due_at__isnull=False)
    sums = (Count("id"), Sum("match__revision"), Sum("match__presence_revision"))
    turns = {row[0]: row for row in attempts.values_list("contest__turn__club").annotate(*sums)}
    rows = clubs.values_list("id", "name", "recount_ticket", Subquery(matches.values("id")[:1]), *of_the_latest)
    members, here = _revisions_of_members(ids), company.players_at(ids)
    return {row[0]: (row, turns.get(row[0]), members.get(row[0]), frozenset(here[row[0]])) for row in rows}


def _revisions_of_members(club_ids: set[int]) -> dict[int, int]:
    """Return a number for each club that changes with who is in it, and with their names and faces."""
    members: Any = membership.members().filter(club__in=club_ids).order_by("club", "id")
    rows = in_batches(members.values_list("club", "status", *person_columns("player__", "")))
    return {club_id: hash(tuple(people)) for club_id, people in groupby(rows, key=itemgetter(0))}
