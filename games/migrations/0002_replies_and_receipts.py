import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Receipt",
            fields=[
                (
                    "form",
                    models.CharField(
                        help_text="A keyed hash of what was sent.", max_length=64, primary_key=True, serialize=False
                    ),
                ),
                (
                    "browser",
                    models.CharField(db_index=True, help_text="The same, of its sender's CSRF cookie.", max_length=64),
                ),
                ("made_at", models.BigIntegerField()),
                (
                    "location",
                    models.TextField(blank=True, help_text="Where the answer led. Empty while it is being worked out."),
                ),
                ("cookies", models.JSONField(default=list, help_text="That the answer set, each as in its header.")),
                (
                    "session",
                    models.CharField(
                        blank=True, help_text="The key of the session that it began, if any.", max_length=40
                    ),
                ),
                ("made_a_guest", models.BooleanField(default=False)),
            ],
        ),
        migrations.CreateModel(
            name="Reply",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "seen",
                    models.BooleanField(default=False, help_text="Whether the challenge's sender has seen its result."),
                ),
            ],
        ),
        migrations.AddField(
            model_name="match",
            name="given_line",
            field=models.CharField(blank=True, help_text="In a retry, the line from which it began.", max_length=51),
        ),
        migrations.AddField(
            model_name="match",
            name="replaced_by",
            field=models.OneToOneField(
                help_text="In practice, by a restart.",
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="games.match",
            ),
        ),
        migrations.AlterField(
            model_name="day",
            name="number",
            field=models.IntegerField(
                help_text="Its date, as days since the epoch.", primary_key=True, serialize=False
            ),
        ),
        migrations.AddField(
            model_name="reply",
            name="challenge",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="replies",
                to="games.challenge",
            ),
        ),
        migrations.AddField(
            model_name="reply",
            name="entry",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="replies", to="games.entry"
            ),
        ),
        migrations.AddConstraint(
            model_name="reply",
            constraint=models.UniqueConstraint(fields=("challenge", "entry"), name="one_reply_from_an_entry"),
        ),
    ]
