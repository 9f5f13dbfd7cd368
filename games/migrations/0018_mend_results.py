"""Put each entrant's place on their seat, and bring back the entries that a sign-in deleted.

Version 0.2.0 deleted a guest's entry if the account that they signed in to had entered too. Its seat and hands stayed.
"""

from itertools import combinations, islice
from typing import Any

from django.db import migrations
from django.db.models import OuterRef, Subquery

MOST_TRIES = 1_000


def move_places(apps: Any, schema_editor: Any) -> None:
    entries, seats = (apps.get_model("games", name).objects for name in ("Entry", "Seat"))
    of_the_entry = Subquery(entries.filter(match=OuterRef("match")).values("place"))
    seats.filter(match__kind="tournament").update(place=of_the_entry)


def restore_entries(apps: Any, schema_editor: Any) -> None:
    seats, tournaments = (apps.get_model("games", name).objects for name in ("Seat", "Tournament"))
    orphans = seats.filter(match__kind="tournament", match__entry=None).select_related("match", "player").order_by("id")
    for tournament in tournaments.filter(contest__in=orphans.values("match__contest")):
        lost = list(orphans.filter(match__contest=tournament.contest_id))
        if not tournament.hole:  # Nothing has been played, and a sign-in now makes the two entries one.
            for seat in lost:
                seat.match.delete()
            continue
        entries = [_enter_again(apps, tournament, seat) for seat in lost]
        if tournament.finished_at is None:
            continue
        placed = list(seats.filter(match__contest=tournament.contest_id, place__isnull=False))
        counted = _those_in_the_result(tournament, placed, lost)
        for seat, entry in zip(lost, entries, strict=True):
            if seat in counted:
                _place(seat, entry, [*placed, *counted])
            else:  # Its entry went before the finish, and a finished result never changes.
                seat.match.is_withdrawn = True
                seat.match.save(update_fields=["is_withdrawn"])


def _enter_again(apps: Any, tournament: Any, seat: Any) -> Any:
    """Return the seat and a new entry to a guest who is merged into its player, as a sign-in now leaves them.

    The guest's own name is lost, so they get the player's.
    """
    players, members, entries = (apps.get_model("games", name).objects for name in ("Player", "Member", "Entry"))
    holder = seat.player
    guest = players.create(
        name=holder.name,
        password="!",
        is_active=False,
        is_flagged=holder.is_flagged,
        is_deleted=holder.is_deleted,
        merged_into=holder,
    )
    seat.member = members.create(club_id=tournament.club_id, player=guest, has_left=True, must_knock=True)
    seat.player = guest
    seat.save(update_fields=["member", "player"])
    return entries.create(contest_id=tournament.contest_id, player=guest, match_id=seat.match_id)


def _those_in_the_result(tournament: Any, placed: list[Any], lost: list[Any]) -> tuple[Any, ...]:
    """Find the lost seats that were there at the finish: those with which every stored place comes out right."""
    for size in range(min(len(lost), tournament.entrants - len(placed)), 0, -1):
        for some in islice(combinations(lost, size), MOST_TRIES):
            if all(seat.place == 1 + _ahead_of(seat, [*placed, *some]) for seat in placed):
                return some
    return ()


def _place(seat: Any, entry: Any, field: list[Any]) -> None:
    seat.place = 1 + _ahead_of(seat, field)
    seat.save(update_fields=["place"])
    entry.score, entry.time_ms = _result(seat)
    entry.points = 1 + sum(_result(other) > _result(seat) for other in field)
    entry.save()


def _ahead_of(seat: Any, field: list[Any]) -> int:
    return sum(_result(other) < _result(seat) for other in field)


def _result(seat: Any) -> tuple[int, int]:
    return seat.total, seat.total_ms


class Migration(migrations.Migration):
    dependencies = [("games", "0017_labels_and_merges")]

    # A restore goes back through this, but only while the database is empty.
    operations = [migrations.RunPython(step, migrations.RunPython.noop) for step in (move_places, restore_entries)]
