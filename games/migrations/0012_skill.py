import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0011_made_up_names"),
    ]

    operations = [
        migrations.CreateModel(
            name="Drill",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "key",
                    models.CharField(
                        help_text="Names one from the shelf, or a move of one of the player's hands.", max_length=48
                    ),
                ),
                ("habit", models.CharField(max_length=20)),
                ("choices", models.JSONField(help_text="Of one from a hand.", null=True)),
                (
                    "is_fair",
                    models.BooleanField(
                        default=True, help_text="If not, it proved too close to call, and is never set."
                    ),
                ),
                ("tries", models.PositiveIntegerField(default=0)),
                ("was_missed", models.BooleanField(default=False, help_text="At the last try.")),
                ("due_at", models.BigIntegerField(null=True)),
            ],
        ),
        migrations.CreateModel(
            name="Sums",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("scope", models.CharField(blank=True, max_length=12)),
                ("rule", models.CharField(blank=True, max_length=12)),
                (
                    "seats",
                    models.PositiveIntegerField(
                        help_text="How many of the player's finished seats, of any kind, were read."
                    ),
                ),
                ("until", models.BigIntegerField(help_text="When the last of those finished.")),
                ("totals", models.BinaryField()),
                (
                    "rivals",
                    models.BinaryField(help_text="Apart, since it can be large, and is needed only to add to it."),
                ),
            ],
        ),
        migrations.AddField(
            model_name="hand",
            name="lost",
            field=models.FloatField(help_text="Its cards lost, once it has been judged.", null=True),
        ),
        migrations.AddField(
            model_name="hand",
            name="slips",
            field=models.JSONField(help_text="Where, each a games.core.solver.judge.Slip.", null=True),
        ),
        migrations.AddField(
            model_name="seat",
            name="finished_at",
            field=models.BigIntegerField(help_text="Its match's, so that a player's can be read in order.", null=True),
        ),
        migrations.AddIndex(
            model_name="hand",
            index=models.Index(
                condition=models.Q(("lost__isnull", True), ("on_record", True)), fields=["id"], name="hand_to_judge"
            ),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(fields=["player", "ghost", "finished_at", "match"], name="seat_in_order"),
        ),
        migrations.AddField(
            model_name="drill",
            name="player",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="drills",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="sums",
            name="player",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="sums",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddConstraint(
            model_name="drill",
            constraint=models.UniqueConstraint(fields=("player", "key"), name="one_of_each_drill"),
        ),
        migrations.AddConstraint(
            model_name="sums",
            constraint=models.UniqueConstraint(fields=("player", "scope", "rule"), name="one_sum_for_a_filter"),
        ),
    ]
