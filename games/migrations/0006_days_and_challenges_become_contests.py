from datetime import date, timedelta
from typing import Any

from django.db import migrations
from django.db.models import F, OuterRef, Subquery

DAY_MS, LAST_ZONE_MS = 24 * 3_600_000, 12 * 3_600_000
SCOPES = {"practice": "practice", "bots": "bots", "daily": "daily", "challenge": "challenges"}  # the rest are races


def _contest(apps: Any, deal: Any, **terms: Any) -> Any:
    contest = apps.get_model("games", "Contest").objects.create(**terms)
    contest.deals.create(hole=1, deal=deal.deal, best=deal.best, best_line=deal.best_line)
    return contest


def from_days(apps: Any, schema_editor: Any) -> None:
    for day in apps.get_model("games", "Day").objects.all():
        ends_at = (day.number + 1) * DAY_MS + LAST_ZONE_MS
        day.contest = _contest(
            apps,
            day,
            path=f"/daily/{date(1970, 1, 1) + timedelta(day.number)}/",
            rule="standard",
            seconds=0,
            sealed_until=ends_at,
        )
        day.save()
        day.entries.update(contest=day.contest)


def from_challenges(apps: Any, schema_editor: Any) -> None:
    for challenge in apps.get_model("games", "Challenge").objects.select_related("hand__hole__match"):
        hole = challenge.hand.hole
        challenge.contest = _contest(
            apps, hole, path=f"/c/{challenge.code}/", rule=hole.match.rule, seconds=hole.match.seconds
        )
        challenge.save()
        challenge.entries.update(contest=challenge.contest)


def link_matches(apps: Any, schema_editor: Any) -> None:
    """A daily match goes by its seal, since a second attempt has no entry."""
    matches, entries, contests, seats = (
        apps.get_model("games", name).objects for name in ("Match", "Entry", "Contest", "Seat")
    )
    of_its_entry = entries.filter(match=OuterRef("id")).values("contest")
    matches.filter(entry__isnull=False).update(contest=Subquery(of_its_entry))
    of_its_seal = contests.filter(sealed_until=OuterRef("sealed_until")).values("id")
    matches.filter(contest=None, sealed_until__isnull=False).update(contest=Subquery(of_its_seal))
    own_time = seats.filter(match=OuterRef("match"), number=0).values("total_ms")
    entries.filter(score__isnull=False).update(time_ms=Subquery(own_time))


def say_what_was_implied(apps: Any, schema_editor: Any) -> None:
    for kind, scope in SCOPES.items():
        apps.get_model("games", "Match").objects.filter(kind=kind).update(scope=scope)
    players = apps.get_model("games", "Player").objects
    players.filter(is_bot=True).update(level=F("username"))
    players.filter(name="Deleted player", username=None, is_active=False).update(is_deleted=True)


class Migration(migrations.Migration):
    dependencies = [("games", "0005_contests")]

    # A restore goes back through this, but only while the database is empty.
    operations = [
        migrations.RunPython(step, migrations.RunPython.noop)
        for step in (from_days, from_challenges, link_matches, say_what_was_implied)
    ]
