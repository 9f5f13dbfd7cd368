import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import games.models.secret


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0041_email_given_at"),
    ]

    operations = [
        migrations.CreateModel(
            name="CourseHole",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("course", models.PositiveIntegerField()),
                ("number", models.PositiveSmallIntegerField()),
                ("wanted_at", models.BigIntegerField(help_text="It is still to be laid out, from then on.", null=True)),
                ("quality", models.CharField(blank=True, help_text="Of its deal.", max_length=12)),
                ("stored_goals", models.JSONField(default=list, help_text="Each a games.core.course.goals.Goal.")),
                ("proofs", models.JSONField(default=list, help_text="For each goal, a line that meets it.")),
                ("bot_moves", models.CharField(blank=True, max_length=51)),
                ("bot_times", models.TextField(blank=True)),
            ],
            bases=(games.models.secret.KeptFromTemplates, models.Model),
        ),
        migrations.CreateModel(
            name="Scorecard",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("course", models.PositiveIntegerField()),
                (
                    "stars",
                    models.PositiveIntegerField(
                        default=0, help_text="The bits that games.core.course.stars describes."
                    ),
                ),
                ("played_at", models.BigIntegerField(help_text="When it was begun, or a first try last ended.")),
                (
                    "seen_at",
                    models.BigIntegerField(default=0, help_text="Friends' scores until then are no longer news."),
                ),
            ],
        ),
        migrations.RemoveIndex(
            model_name="entry",
            name="entry_standings",
        ),
        migrations.AddField(
            model_name="day",
            name="bots_match",
            field=models.OneToOneField(
                help_text="The bots play its deal in this, with no entry.",
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="games.match",
            ),
        ),
        migrations.AddField(
            model_name="entry",
            name="is_late",
            field=models.BooleanField(db_default=False, help_text="It caught up on a past day, and is in no rank."),
        ),
        migrations.AddField(
            model_name="entry",
            name="zone",
            field=models.CharField(
                blank=True, db_default="", help_text="By whose calendar a day was played.", max_length=64
            ),
        ),
        migrations.AddField(
            model_name="player",
            name="courses_won",
            field=models.PositiveIntegerField(
                db_default=0, default=0, help_text="By their scorecards. Courses are won in order, from the first."
            ),
        ),
        migrations.AlterField(
            model_name="seat",
            name="is_provisional",
            field=models.BooleanField(
                default=False,
                help_text="It counts on no profile: it is a ghost in a contest, or its copy in a turn's race does.",
            ),
        ),
        migrations.AddIndex(
            model_name="entry",
            index=models.Index(fields=["contest", "is_late", "score"], name="entry_standings"),
        ),
        migrations.AddField(
            model_name="coursehole",
            name="contest",
            field=models.OneToOneField(
                null=True, on_delete=django.db.models.deletion.CASCADE, related_name="course_hole", to="games.contest"
            ),
        ),
        migrations.AddField(
            model_name="scorecard",
            name="player",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="scorecards",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="scorecard",
            name="won_in",
            field=models.ForeignKey(
                help_text="It won the trophy.",
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="games.match",
            ),
        ),
        migrations.AddIndex(
            model_name="coursehole",
            index=models.Index(
                condition=models.Q(("wanted_at__isnull", False)), fields=["wanted_at"], name="course_hole_wanted"
            ),
        ),
        migrations.AddConstraint(
            model_name="coursehole",
            constraint=models.UniqueConstraint(fields=("course", "number"), name="one_of_each_hole_of_a_course"),
        ),
        migrations.AddIndex(
            model_name="scorecard",
            index=models.Index(fields=["player", "played_at"], name="scorecard_lately_played"),
        ),
        migrations.AddConstraint(
            model_name="scorecard",
            constraint=models.UniqueConstraint(fields=("player", "course"), name="one_scorecard_for_a_course"),
        ),
    ]
