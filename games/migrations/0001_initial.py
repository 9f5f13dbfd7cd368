import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import games.core.clock
import games.core.protocol.codes


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Player",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("password", models.CharField(max_length=128, verbose_name="password")),
                ("last_login", models.DateTimeField(blank=True, null=True, verbose_name="last login")),
                ("name", models.CharField(max_length=24)),
                ("username", models.CharField(blank=True, max_length=500, null=True, unique=True)),
                ("look", models.TextField(blank=True, null=True, unique=True)),
                ("folded_look", models.TextField(blank=True, null=True, unique=True)),
                ("email", models.EmailField(blank=True, max_length=254)),
                (
                    "is_active",
                    models.BooleanField(
                        default=True, help_text="Untick this to block the player.", verbose_name="may play"
                    ),
                ),
                (
                    "is_staff",
                    models.BooleanField(
                        default=False, help_text="A host can use these admin pages.", verbose_name="is a host"
                    ),
                ),
                ("is_bot", models.BooleanField(default=False)),
                ("created_at", models.BigIntegerField(default=games.core.clock.now)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Day",
            fields=[
                (
                    "number",
                    models.IntegerField(help_text="Days since the epoch, in UTC.", primary_key=True, serialize=False),
                ),
                ("deal", models.CharField(max_length=20)),
                ("best", models.SmallIntegerField()),
                ("best_line", models.CharField(max_length=51)),
            ],
        ),
        migrations.CreateModel(
            name="Hand",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("moves", models.TextField(blank=True)),
                (
                    "times",
                    models.TextField(
                        blank=True, help_text="Of each move, from the start of the hole, with spaces between."
                    ),
                ),
                ("ended_at", models.BigIntegerField(null=True)),
                ("ending", models.CharField(blank=True, max_length=8)),
                ("aided", models.BooleanField(default=False, help_text="By a hint, or by starting again.")),
                (
                    "wanted_at",
                    models.BigIntegerField(
                        help_text="A bot's line is still to be worked out, from then on.", null=True
                    ),
                ),
                (
                    "score",
                    models.SmallIntegerField(
                        help_text="Written when the hole is settled, like the rest below.", null=True
                    ),
                ),
                ("time_ms", models.BigIntegerField(null=True)),
                ("longest_run", models.PositiveSmallIntegerField(null=True)),
                (
                    "on_record",
                    models.BooleanField(default=False, help_text="Whether it counts in its player's figures."),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Hole",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("number", models.PositiveSmallIntegerField()),
                ("deal", models.CharField(help_text="Text, since 20 digits fit no integer column.", max_length=20)),
                ("cards", models.CharField(max_length=155)),
                ("best", models.SmallIntegerField()),
                ("best_line", models.CharField(max_length=51)),
                ("starts_at", models.BigIntegerField(null=True)),
                ("ends_at", models.BigIntegerField(null=True)),
                ("settled_at", models.BigIntegerField(null=True)),
            ],
        ),
        migrations.CreateModel(
            name="Process",
            fields=[
                ("name", models.CharField(max_length=32, primary_key=True, serialize=False)),
                ("seen_at", models.BigIntegerField()),
                (
                    "figures",
                    models.JSONField(
                        default=dict, help_text="For the metrics, so that any process can give those of all."
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="StockedDeal",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("rule", models.CharField(max_length=12)),
                ("quality", models.CharField(max_length=12)),
                ("deal", models.CharField(max_length=20)),
                ("best", models.SmallIntegerField()),
                ("best_line", models.CharField(max_length=51)),
            ],
        ),
        migrations.CreateModel(
            name="Review",
            fields=[
                (
                    "hand",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, primary_key=True, serialize=False, to="games.hand"
                    ),
                ),
                (
                    "reach",
                    models.JSONField(help_text="For each seat on the hole, the best score in reach after each move."),
                ),
                ("drops", models.JSONField(help_text="This hand's, each a games.core.solver.review.Drop.")),
            ],
        ),
        migrations.CreateModel(
            name="Challenge",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("code", models.CharField(default=games.core.protocol.codes.new_code, max_length=9, unique=True)),
                ("expires_at", models.BigIntegerField()),
                ("hand", models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, to="games.hand")),
            ],
        ),
        migrations.AddField(
            model_name="hand",
            name="hole",
            field=models.ForeignKey(
                db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name="hands", to="games.hole"
            ),
        ),
        migrations.CreateModel(
            name="Match",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("code", models.CharField(default=games.core.protocol.codes.new_code, max_length=9, unique=True)),
                ("kind", models.CharField(default="friends", max_length=12)),
                ("rule", models.CharField(default="standard", max_length=12)),
                ("size", models.PositiveSmallIntegerField(verbose_name="seats")),
                ("seconds", models.PositiveIntegerField(help_text="For each hole; 0 is no clock.")),
                ("hole_count", models.PositiveSmallIntegerField(default=1)),
                ("quality", models.CharField(default="friendly", help_text="Of the secret deals.", max_length=12)),
                ("lesson", models.CharField(blank=True, max_length=24)),
                ("blind", models.BooleanField(default=False)),
                ("private", models.BooleanField(default=False)),
                ("rated", models.BooleanField(default=False)),
                (
                    "capped",
                    models.BooleanField(
                        default=False, help_text="It was to be rated, but two players were at their cap."
                    ),
                ),
                (
                    "reserved",
                    models.BooleanField(default=False, help_text="Seats were kept for players who had yet to agree."),
                ),
                ("chosen", models.BooleanField(default=False, help_text="The host named the first deal.")),
                ("sealed_until", models.BigIntegerField(null=True)),
                ("revision", models.PositiveIntegerField(default=0)),
                ("hole_number", models.PositiveSmallIntegerField(default=1)),
                ("created_at", models.BigIntegerField(default=games.core.clock.now)),
                ("begun_at", models.BigIntegerField(null=True)),
                ("due_at", models.BigIntegerField(help_text="Nothing in the match falls due before this.", null=True)),
                ("finished_at", models.BigIntegerField(null=True)),
                (
                    "series",
                    models.CharField(blank=True, db_index=True, help_text="The first race's code.", max_length=9),
                ),
                (
                    "previous",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="rematch",
                        to="games.match",
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="hole",
            name="match",
            field=models.ForeignKey(
                db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name="holes", to="games.match"
            ),
        ),
        migrations.CreateModel(
            name="Entry",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("score", models.SmallIntegerField(help_text="Once the hand has ended, unless it expired.", null=True)),
                (
                    "is_news",
                    models.BooleanField(default=False, help_text="The challenge's sender has yet to see this result."),
                ),
                (
                    "challenge",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="entries",
                        to="games.challenge",
                    ),
                ),
                (
                    "day",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="entries",
                        to="games.day",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="entries", to=settings.AUTH_USER_MODEL
                    ),
                ),
                (
                    "match",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="entry", to="games.match"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Presence",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("process", models.CharField(db_index=True, max_length=32)),
                ("seats", models.PositiveSmallIntegerField(help_text="One bit for each seat.")),
                ("watching", models.PositiveIntegerField()),
                (
                    "match",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="presences",
                        to="games.match",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("number", models.PositiveSmallIntegerField()),
                ("ghost", models.BooleanField(default=False)),
                ("ready", models.BooleanField(default=False)),
                ("wants_rematch", models.BooleanField(default=False)),
                ("wins", models.PositiveIntegerField(default=0, help_text="In the earlier races of the series.")),
                ("total", models.SmallIntegerField(default=0)),
                ("total_ms", models.BigIntegerField(default=0)),
                ("place", models.PositiveSmallIntegerField(null=True)),
                ("rating", models.IntegerField(help_text="After a rated race.", null=True)),
                ("rating_change", models.IntegerField(null=True)),
                (
                    "match",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seats",
                        to="games.match",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="seats", to=settings.AUTH_USER_MODEL
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="hand",
            name="seat",
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name="hands", to="games.seat"),
        ),
        migrations.CreateModel(
            name="Rating",
            fields=[
                (
                    "player",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="rating",
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("mu", models.FloatField(default=25)),
                ("sigma", models.FloatField(default=8.333333333333334)),
                ("races", models.PositiveIntegerField(default=0)),
            ],
            options={
                "indexes": [
                    models.Index(condition=models.Q(("races__gte", 10)), fields=["-mu"], name="settled_ratings"),
                    models.Index(condition=models.Q(("races__lt", 10)), fields=["-mu"], name="provisional_ratings"),
                ],
            },
        ),
        migrations.CreateModel(
            name="Ticket",
            fields=[
                (
                    "player",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("points", models.IntegerField()),
                ("private", models.BooleanField(default=False)),
                ("joined_at", models.BigIntegerField()),
                ("seen_at", models.BigIntegerField(db_index=True)),
                ("match", models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, to="games.match")),
            ],
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(condition=models.Q(("due_at__isnull", False)), fields=["due_at"], name="match_due"),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(condition=models.Q(("private", False)), fields=["-finished_at"], name="match_listed"),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(condition=models.Q(("begun_at", None)), fields=["created_at"], name="match_lobbies"),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(condition=models.Q(("rated", True)), fields=["begun_at"], name="match_rated"),
        ),
        migrations.AddConstraint(
            model_name="hole",
            constraint=models.UniqueConstraint(fields=("match", "number"), name="one_of_each_hole"),
        ),
        migrations.AddIndex(
            model_name="entry",
            index=models.Index(fields=["day", "score"], name="entry_ranks"),
        ),
        migrations.AddIndex(
            model_name="entry",
            index=models.Index(condition=models.Q(("is_news", True)), fields=["challenge"], name="entry_news"),
        ),
        migrations.AddConstraint(
            model_name="entry",
            constraint=models.UniqueConstraint(fields=("day", "player"), name="one_attempt_a_day"),
        ),
        migrations.AddConstraint(
            model_name="entry",
            constraint=models.UniqueConstraint(fields=("challenge", "player"), name="one_attempt_at_a_challenge"),
        ),
        migrations.AddConstraint(
            model_name="presence",
            constraint=models.UniqueConstraint(fields=("match", "process"), name="one_presence_for_a_process"),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(fields=("match", "number"), name="one_player_in_a_seat"),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(
                condition=models.Q(("ghost", False)), fields=("match", "player"), name="one_seat_for_a_player"
            ),
        ),
        migrations.AddIndex(
            model_name="hand",
            index=models.Index(
                condition=models.Q(("wanted_at__isnull", False)), fields=["wanted_at"], name="hand_wanted"
            ),
        ),
        migrations.AddConstraint(
            model_name="hand",
            constraint=models.UniqueConstraint(fields=("hole", "seat"), name="one_hand_for_a_seat"),
        ),
    ]
