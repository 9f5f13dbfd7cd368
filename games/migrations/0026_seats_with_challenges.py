from typing import Any

from django.db import migrations, models


def mark_seats_with_challenges(apps: Any, _: Any) -> None:
    sent = apps.get_model("games", "Challenge").objects.values("hand__seat")
    apps.get_model("games", "Seat").objects.filter(id__in=sent).update(has_challenge=True)


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0025_daily_counts_and_interventions"),
    ]

    operations = [
        migrations.AddField(
            model_name="seat",
            name="has_challenge",
            field=models.BooleanField(
                default=False,
                help_text="One of its hands was sent as a challenge, so that a player's can be found quickly.",
            ),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(
                condition=models.Q(("has_challenge", True)), fields=["player"], name="seat_with_challenge"
            ),
        ),
        migrations.RunPython(mark_seats_with_challenges, migrations.RunPython.noop),
    ]
