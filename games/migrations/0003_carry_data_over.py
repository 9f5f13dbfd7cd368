"""Apart from the changes to the tables, since PostgreSQL cannot alter a table whose rows a transaction has changed."""

from itertools import takewhile
from typing import Any

from django.db import migrations
from django.db.models import F, Q

LAST_ZONE_MS = 12 * 3_600_000
PLAIN_MARKS = str.maketrans("’ʼ", "''")  # of the marks that are now folded, those that a name could hold


def make_replies(apps: Any, schema_editor: Any) -> None:
    reply = apps.get_model("games", "Reply")
    entries = apps.get_model("games", "Entry").objects.filter(challenge__isnull=False).order_by("id")
    replies = [
        reply(challenge_id=entry.challenge_id, entry=entry, seen=entry.score is not None and not entry.is_news)
        for entry in entries
    ]
    reply.objects.bulk_create(replies, batch_size=1_000)


def seal_until_the_day_ends_everywhere(apps: Any, schema_editor: Any) -> None:
    sealed = apps.get_model("games", "Match").objects.filter(sealed_until__isnull=False)
    sealed.update(sealed_until=F("sealed_until") + LAST_ZONE_MS)


def note_where_retries_began(apps: Any, schema_editor: Any) -> None:
    """The moves that a retry was given have the time 0."""
    hands = apps.get_model("games", "Hand").objects.filter(aided=True, hole__match__chosen=True, times__startswith="0")
    for hand in hands.select_related("hole"):
        given = len(list(takewhile(lambda time: time == "0", hand.times.split())))
        apps.get_model("games", "Match").objects.filter(id=hand.hole.match_id).update(given_line=hand.moves[:given])


def fold_apostrophes(apps: Any, schema_editor: Any) -> None:
    """No two can meet, since names that differed only in this were refused as look-alikes."""
    players = apps.get_model("games", "Player").objects
    curled = players.filter(Q(username__contains="’") | Q(username__contains="ʼ"))
    for player_id, username in list(curled.values_list("id", "username")):
        players.filter(id=player_id).update(username=username.translate(PLAIN_MARKS))


class Migration(migrations.Migration):
    dependencies = [("games", "0002_replies_and_receipts")]

    # A restore goes back through this, but only while the database is empty.
    operations = [
        migrations.RunPython(step, migrations.RunPython.noop)
        for step in (make_replies, seal_until_the_day_ends_everywhere, note_where_retries_began, fold_apostrophes)
    ]
