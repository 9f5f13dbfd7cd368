from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0037_recounts"),
    ]

    operations = [
        migrations.RemoveIndex(model_name="hand", name="hand_to_judge"),
        migrations.AddField(
            model_name="hand",
            name="helped_at",
            field=models.PositiveIntegerField(
                help_text="How many moves it had when it first had a hint or was started again.", null=True
            ),
        ),
        migrations.AddField(
            model_name="hand",
            name="is_measured",
            field=models.BooleanField(db_default=False, help_text="Whether it counts in its player's handicap."),
        ),
        migrations.AddField(
            model_name="hand",
            name="share",
            field=models.FloatField(db_default=1, help_text="How much of a whole hand was judged."),
        ),
        migrations.AlterField(
            model_name="hand",
            name="lost",
            field=models.FloatField(help_text="Its cards lost before any help, once it has been judged.", null=True),
        ),
        migrations.DeleteModel(name="CachedTotals"),
        migrations.CreateModel(
            name="CachedTotals",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("until", models.BigIntegerField(help_text="When the last of its matches finished.")),
                (
                    "seats",
                    models.PositiveIntegerField(
                        help_text="How many of the player's finished seats, of any kind, it covers."
                    ),
                ),
                (
                    "careers",
                    models.BinaryField(help_text="A games.core.results.career.Career for each filter that finds any."),
                ),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=models.CASCADE,
                        related_name="cached_totals",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("player", "until"), name="one_block_until_a_time")]
            },
        ),
        migrations.CreateModel(
            name="Rank",
            fields=[
                (
                    "player",
                    models.OneToOneField(
                        on_delete=models.CASCADE,
                        primary_key=True,
                        related_name="rank",
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("figure", models.FloatField(help_text="The handicap that its player sees.", null=True)),
                ("hands", models.PositiveSmallIntegerField(default=0, help_text="How many whole hands that covers.")),
                ("public_figure", models.FloatField(help_text="The handicap that others see.", null=True)),
                ("public_hands", models.PositiveSmallIntegerField(default=0)),
                (
                    "is_account",
                    models.BooleanField(
                        default=False, help_text="A copy, so that the leaderboard reads no guest's row."
                    ),
                ),
                (
                    "medal",
                    models.CharField(
                        blank=True, help_text="The best tier that a full window has reached.", max_length=12
                    ),
                ),
                ("medal_at", models.BigIntegerField(help_text="When the match that won it finished.", null=True)),
                ("due_at", models.BigIntegerField(help_text="From then on it is to be worked out again.", null=True)),
            ],
            options={
                "indexes": [
                    models.Index(condition=models.Q(("due_at__isnull", False)), fields=["due_at"], name="rank_due"),
                    models.Index(
                        condition=models.Q(("is_account", True), ("public_figure__isnull", False)),
                        fields=["public_figure", "player"],
                        name="rank_of_accounts",
                    ),
                ]
            },
        ),
    ]
