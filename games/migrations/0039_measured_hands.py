from typing import Any

from django.db import migrations
from django.db.models import Case, F, When


def measure_the_hands(apps: Any, schema_editor: Any) -> None:
    """Nothing says when a stored hand had its help, so only those on record count in the handicap.

    One that ended early was charged for the cards that it left, and is judged again as far as it was played.
    """
    hands = apps.get_model("games", "Hand").objects
    hands.update(is_measured=F("on_record"), helped_at=Case(When(aided=True, then=0)))
    hands.filter(lost__isnull=False).exclude(ending__in=["cleared", "stuck"]).update(lost=None, slips=None)


def rank_the_players(apps: Any, schema_editor: Any) -> None:
    rank, people = apps.get_model("games", "Rank"), apps.get_model("games", "Player").objects
    judged = people.filter(seats__ghost=False, seats__hands__lost__isnull=False, is_deleted=False, merged_into=None)
    ids = judged.values_list("id", flat=True).distinct()
    rank.objects.bulk_create((rank(player_id=player_id, due_at=0) for player_id in ids), batch_size=1000)


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0038_ranks"),
    ]

    operations = [
        migrations.RunPython(measure_the_hands, migrations.RunPython.noop),
        migrations.RunPython(rank_the_players, migrations.RunPython.noop),
    ]
