import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import games.core.clock
import games.core.protocol.codes


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0007_only_contests"),
    ]

    operations = [
        migrations.CreateModel(
            name="Club",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("code", models.CharField(help_text="Its first race's.", max_length=9, unique=True)),
                ("name", models.CharField(blank=True, max_length=40)),
                (
                    "zone",
                    models.CharField(
                        default=django.utils.timezone.get_current_timezone_name,
                        help_text="Whose months it goes by.",
                        max_length=64,
                    ),
                ),
                (
                    "is_lasting",
                    models.BooleanField(default=False, help_text="A second person has joined, so it is kept for good."),
                ),
                (
                    "counted_to",
                    models.BigIntegerField(default=0, help_text="The id of the last race in its members' records."),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Knock",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("made_at", models.BigIntegerField(default=games.core.clock.now)),
                ("is_declined", models.BooleanField(default=False)),
            ],
        ),
        migrations.CreateModel(
            name="Member",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("is_owner", models.BooleanField(default=False)),
                ("has_left", models.BooleanField(default=False, help_text="The row stays, in case they come back.")),
                (
                    "must_knock",
                    models.BooleanField(default=False, help_text="They were removed from a seat, or from the club."),
                ),
                (
                    "is_next",
                    models.BooleanField(
                        default=False, help_text="They came too late, and the next lobby keeps them a seat."
                    ),
                ),
                ("record", models.JSONField(default=dict)),
                ("pairs", models.JSONField(default=dict)),
            ],
        ),
        migrations.CreateModel(
            name="Transfer",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("session_key", models.CharField(max_length=40, unique=True)),
                ("code", models.CharField(default=games.core.protocol.codes.new_code, max_length=9, unique=True)),
                ("expires_at", models.BigIntegerField()),
            ],
        ),
        migrations.AddField(
            model_name="match",
            name="edition",
            field=models.PositiveIntegerField(default=0, help_text="How often the host has changed its terms."),
        ),
        migrations.AddField(
            model_name="match",
            name="head_start",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="presence",
            name="onlookers",
            field=models.TextField(
                blank=True, help_text="While somebody knocks: the club's guests among those watching."
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="away_since",
            field=models.BigIntegerField(
                default=games.core.clock.now, help_text="In the lobby, if it has no socket open."
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="head_start",
            field=models.PositiveSmallIntegerField(default=0, help_text="Likewise. It counts above the table's least."),
        ),
        migrations.AlterField(
            model_name="seat",
            name="wants_rematch",
            field=models.BooleanField(default=False, help_text="Its player is in the next race's lobby."),
        ),
        migrations.AlterField(
            model_name="seat",
            name="wins",
            field=models.PositiveIntegerField(default=0, help_text="By the club's standings before this race."),
        ),
        migrations.AddField(
            model_name="match",
            name="club",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="matches",
                to="games.club",
            ),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(fields=["club", "id"], name="match_of_club"),
        ),
        migrations.AddField(
            model_name="knock",
            name="club",
            field=models.ForeignKey(
                db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name="knocks", to="games.club"
            ),
        ),
        migrations.AddField(
            model_name="knock",
            name="player",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="knocks", to=settings.AUTH_USER_MODEL
            ),
        ),
        migrations.AddField(
            model_name="member",
            name="club",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="members", to="games.club"
            ),
        ),
        migrations.AddField(
            model_name="member",
            name="player",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="memberships", to=settings.AUTH_USER_MODEL
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="member",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.RESTRICT, related_name="seats", to="games.member"
            ),
        ),
        migrations.AddConstraint(
            model_name="knock",
            constraint=models.UniqueConstraint(fields=("club", "player"), name="one_knock_from_a_player"),
        ),
        migrations.AddField(
            model_name="member",
            name="is_invited",
            field=models.BooleanField(
                default=False, help_text="A seat was kept for them, and they have yet to take it."
            ),
        ),
        migrations.AddField(
            model_name="member",
            name="was_expelled",
            field=models.BooleanField(
                default=False, help_text="By the owner, so its private races are closed to them."
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="sits_out",
            field=models.BooleanField(
                default=False, help_text="In a round: nobody waits for them until they are back."
            ),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(condition=models.Q(("private", False)), fields=["club"], name="match_listed_of_club"),
        ),
    ]
