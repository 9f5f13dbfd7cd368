from typing import Any

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import games.core.protocol.codes


def give_invitations(apps: Any, _: Any) -> None:
    club = apps.get_model("games", "Club")
    with_codes = [
        club(id=club_id, invitation=games.core.protocol.codes.new_code())
        for club_id in club.objects.order_by("id").values_list("id", flat=True)
    ]
    club.objects.bulk_update(with_codes, ["invitation"], batch_size=500)


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0020_one_stored_place"),
    ]

    operations = [
        migrations.AddField("club", "invitation", models.CharField(max_length=9, null=True)),
        migrations.RunPython(give_invitations, migrations.RunPython.noop),
        migrations.AlterField(
            model_name="club",
            name="invitation",
            field=models.CharField(
                default=games.core.protocol.codes.new_code,
                help_text="The code that is enough to join. It is a secret.",
                max_length=9,
                unique=True,
            ),
        ),
        migrations.CreateModel(
            name="Claim",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("guest_agrees", models.BooleanField(default=False)),
                ("newcomer_agrees", models.BooleanField(default=False)),
                (
                    "session_key",
                    models.CharField(blank=True, help_text="Of the browser that said yes first.", max_length=40),
                ),
                (
                    "given_seats",
                    models.JSONField(help_text="The ids of the membership's seats, if it has been given.", null=True),
                ),
                ("was_owner", models.BooleanField(default=False, help_text="The club was given with the membership.")),
                ("news", models.CharField(blank=True, help_text="What the newcomer has yet to be told.", max_length=8)),
            ],
        ),
        migrations.CreateModel(
            name="Key",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "digest",
                    models.CharField(
                        help_text="The SHA-256 of the key, which is never stored.", max_length=64, unique=True
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Turn",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "quality",
                    models.CharField(help_text="Of its deal. Its contest has the rule and the clock.", max_length=12),
                ),
                ("head_start", models.BooleanField(default=False)),
                ("opened_at", models.BigIntegerField()),
                ("closes_at", models.BigIntegerField(help_text="Nobody can begin it from then on.")),
                (
                    "due_at",
                    models.BigIntegerField(
                        help_text="When it may next be ready to close. None once it has closed.", null=True
                    ),
                ),
            ],
        ),
        migrations.RemoveIndex(
            model_name="seat",
            name="seat_in_order",
        ),
        migrations.AddField(
            model_name="club",
            name="leads_to",
            field=models.ForeignKey(
                help_text="The club that its maker already had with the friend who opened its link.",
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="games.club",
            ),
        ),
        migrations.AddField(
            model_name="club",
            name="turns_counted_to",
            field=models.BigIntegerField(default=0, help_text="The same, among the races that its turns became."),
        ),
        migrations.AddField(
            model_name="match",
            name="is_by_turns",
            field=models.BooleanField(
                default=False, help_text="It is an attempt at a turn, or the race that a turn became, and no live race."
            ),
        ),
        migrations.AddField(
            model_name="member",
            name="joined_at",
            field=models.BigIntegerField(default=0, help_text="When they first joined, or 0 if that was not stored."),
        ),
        migrations.AddField(
            model_name="seat",
            name="is_provisional",
            field=models.BooleanField(
                default=False,
                help_text="It is in an attempt at a turn, and counts only as its copy in the turn's race.",
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="is_unseen",
            field=models.BooleanField(
                default=False, help_text="It is in a turn's race, whose result is news to its player."
            ),
        ),
        migrations.AddField(
            model_name="transfer",
            name="guest",
            field=models.OneToOneField(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="transfer",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AlterField(
            model_name="club",
            name="counted_to",
            field=models.BigIntegerField(default=0, help_text="The id of the last live race in its members' totals."),
        ),
        migrations.AlterField(
            model_name="transfer",
            name="session_key",
            field=models.CharField(max_length=40, null=True, unique=True),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(("is_by_turns", False)), fields=["club", "id"], name="match_live_of_club"
            ),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(
                fields=["player", "ghost", "finished_at", "match", "is_provisional"], name="seat_in_order"
            ),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(condition=models.Q(("is_unseen", True)), fields=["member", "id"], name="seat_unseen"),
        ),
        migrations.AddField(
            model_name="claim",
            name="club",
            field=models.ForeignKey(
                db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name="claims", to="games.club"
            ),
        ),
        migrations.AddField(
            model_name="claim",
            name="guest",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="claims_on", to=settings.AUTH_USER_MODEL
            ),
        ),
        migrations.AddField(
            model_name="claim",
            name="newcomer",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="claims", to=settings.AUTH_USER_MODEL
            ),
        ),
        migrations.AddField(
            model_name="key",
            name="player",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="keys", to=settings.AUTH_USER_MODEL
            ),
        ),
        migrations.AddField(
            model_name="turn",
            name="club",
            field=models.ForeignKey(
                db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name="turns", to="games.club"
            ),
        ),
        migrations.AddField(
            model_name="turn",
            name="contest",
            field=models.OneToOneField(
                on_delete=django.db.models.deletion.CASCADE, related_name="turn", to="games.contest"
            ),
        ),
        migrations.AddField(
            model_name="turn",
            name="race",
            field=models.OneToOneField(
                help_text="What it became, unless it is open or has lapsed.",
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="games.match",
            ),
        ),
        migrations.AddConstraint(
            model_name="claim",
            constraint=models.UniqueConstraint(fields=("club", "guest", "newcomer"), name="one_claim_on_a_guest"),
        ),
        migrations.AddIndex(
            model_name="turn",
            index=models.Index(condition=models.Q(("due_at__isnull", False)), fields=["due_at"], name="turn_due"),
        ),
        migrations.AddIndex(
            model_name="turn",
            index=models.Index(fields=["club", "due_at"], name="turn_open_in_club"),
        ),
        migrations.AddIndex(
            model_name="turn",
            index=models.Index(fields=["club", "race"], name="turn_race_of_club"),
        ),
    ]
