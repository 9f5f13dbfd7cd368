import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0026_seats_with_challenges"),
    ]

    operations = [
        migrations.AddField(
            model_name="claim",
            name="state",
            field=models.CharField(default="open", max_length=9),
        ),
        migrations.AddField(
            model_name="club",
            name="kept_week",
            field=models.IntegerField(
                default=0, help_text="The Monday of the week that is in its members' `last_week`."
            ),
        ),
        migrations.AddField(
            model_name="member",
            name="continued_by",
            field=models.ForeignKey(
                help_text="The member whom a friend has taken for this one. The club reads the two as one.",
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="games.member",
            ),
        ),
        migrations.AddField(
            model_name="member",
            name="last_week",
            field=models.JSONField(
                help_text="Their seven daily scores, if they were in the club's kept week.", null=True
            ),
        ),
        migrations.AddField(
            model_name="member",
            name="status",
            field=models.CharField(default="active", max_length=8),
        ),
        migrations.AlterField(
            model_name="member",
            name="is_owner",
            field=models.BooleanField(default=False, help_text="A continued member keeps this, to have the club back."),
        ),
        migrations.AlterField(
            model_name="turn",
            name="hands_announced",
            field=models.PositiveSmallIntegerField(default=0, help_text="How many the members have been told of."),
        ),
        migrations.AlterField(
            model_name="turn",
            name="quality",
            field=models.CharField(help_text="Of its deal. Its contest has the rule.", max_length=12),
        ),
        migrations.CreateModel(
            name="SignInLink",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("kind", models.CharField(max_length=6)),
                (
                    "digest",
                    models.CharField(help_text="The SHA-256 of the secret in the link.", max_length=64, unique=True),
                ),
                (
                    "expires_at",
                    models.BigIntegerField(help_text="None for a link that lasts until it is replaced.", null=True),
                ),
                ("uses_left", models.PositiveSmallIntegerField(help_text="None for a link with no limit.", null=True)),
                (
                    "session_key",
                    models.CharField(blank=True, help_text="The session that it ends with, if any.", max_length=40),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="sign_in_links",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
    ]
