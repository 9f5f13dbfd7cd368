"""Each series of rematches, and each other race that was made by a link, gets a club. Its tally is counted afresh."""

from collections import Counter
from itertools import groupby
from typing import Any

from django.db import migrations
from django.db.models import F, OuterRef, Subquery

AT_ONCE = 500


def found_clubs(apps: Any, schema_editor: Any) -> None:
    club_model, matches = apps.get_model("games", "Club"), apps.get_model("games", "Match").objects
    firsts = matches.exclude(series="").values("series")
    by_link = matches.filter(kind__in=["friends", "bots"], seats__ghost=False).values("id")
    matches.filter(series="", code__in=firsts).update(series=F("code"))
    matches.filter(series="", id__in=by_link).update(series=F("code"))
    codes = firsts.order_by("series").distinct().values_list("series", flat=True)
    club_model.objects.bulk_create((club_model(code=code, zone="UTC") for code in codes), batch_size=AT_ONCE)
    matches.exclude(series="").update(club=Subquery(club_model.objects.filter(code=OuterRef("series")).values("id")))


def enrol_members(apps: Any, schema_editor: Any) -> None:
    clubs, members, seats = (apps.get_model("games", name) for name in ("Club", "Member", "Seat"))
    ids = list(clubs.objects.order_by("id").values_list("id", flat=True))
    for start in range(0, len(ids), AT_ONCE):
        some = seats.objects.filter(match__club__in=ids[start : start + AT_ONCE]).select_related("match", "player")
        taken = list(some.order_by("match__club", "match", "id"))
        places, lasting = [], []
        for club_id, in_club in groupby(taken, key=lambda seat: seat.match.club_id):
            own = _places(members, club_id, list(in_club))
            places += own
            lasting += [club_id] if sum(not place.player.is_bot for place in own) > 1 else []
        members.objects.bulk_create(places, batch_size=AT_ONCE)
        seats.objects.bulk_update(taken, ["member"], batch_size=AT_ONCE)
        clubs.objects.filter(id__in=lasting).update(is_lasting=True)


def _places(members: Any, club_id: int, seats: list[Any]) -> list[Any]:
    """A bot has a place for each seat that it has filled in one race. The first person who is left is the owner."""
    places: dict[tuple[int, int], Any] = {}
    filled: Counter[tuple[int, int]] = Counter()
    for seat in seats:
        filled[seat.match_id, seat.player_id] += 1
        key = (seat.player_id, filled[seat.match_id, seat.player_id])
        place = members(club_id=club_id, player=seat.player, has_left=seat.player.is_deleted)
        seat.member = places.setdefault(key, place)
    people = [place for place in places.values() if not place.player.is_bot and not place.has_left]
    if people:
        people[0].is_owner = True
    return list(places.values())


class Migration(migrations.Migration):
    dependencies = [("games", "0008_clubs")]

    # A restore goes back through this, but only while the database is empty.
    operations = [migrations.RunPython(step, migrations.RunPython.noop) for step in (found_clubs, enrol_members)]
