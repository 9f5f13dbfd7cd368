import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import games.core.clock


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0022_pictures_and_friendly_days"),
    ]

    operations = [
        migrations.AddField(
            model_name="member",
            name="is_muted",
            field=models.BooleanField(default=False, help_text="They want no notifications from the club."),
        ),
        migrations.AddField(
            model_name="player",
            name="preferences",
            field=models.TextField(help_text="The names of those that are on, once any has been chosen.", null=True),
        ),
        migrations.AddField(
            model_name="turn",
            name="hands_announced",
            field=models.PositiveSmallIntegerField(default=0, help_text="Members are told of its first two."),
        ),
        migrations.CreateModel(
            name="Subscription",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("session_key", models.CharField(db_index=True, max_length=40)),
                (
                    "endpoint",
                    models.TextField(
                        help_text="The address at the browser's push service. It is a secret.", unique=True
                    ),
                ),
                (
                    "service",
                    models.TextField(help_text="The entry of GOLF_PUSH_SERVICES that the endpoint belongs to."),
                ),
                ("p256dh", models.CharField(help_text="The browser's public key, in base64url.", max_length=100)),
                ("auth", models.CharField(help_text="The browser's secret, in base64url.", max_length=30)),
                ("language", models.CharField(max_length=12)),
                ("zone", models.CharField(max_length=64)),
                (
                    "daily_hour",
                    models.PositiveSmallIntegerField(
                        help_text="When it is told of the daily deal, if at all.", null=True
                    ),
                ),
                ("daily_due_at", models.BigIntegerField(db_index=True, null=True)),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="subscriptions",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Notification",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("made_at", models.BigIntegerField(default=games.core.clock.now)),
                (
                    "due_at",
                    models.BigIntegerField(
                        default=games.core.clock.now, help_text="Of the next try, if there is to be one.", null=True
                    ),
                ),
                ("tries", models.PositiveSmallIntegerField(default=0, verbose_name="Tries")),
                ("error", models.TextField(blank=True, verbose_name="What went wrong")),
                ("occasion", models.CharField(max_length=12)),
                (
                    "about",
                    models.BigIntegerField(
                        help_text="The id of the player whom it named as waiting or knocking.", null=True
                    ),
                ),
                (
                    "sent_at",
                    models.BigIntegerField(help_text="When its latest try began, unless that has failed.", null=True),
                ),
                (
                    "club",
                    models.ForeignKey(
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="games.club",
                    ),
                ),
                (
                    "subscription",
                    models.ForeignKey(
                        db_constraint=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="notifications",
                        to="games.subscription",
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(
                        condition=models.Q(("due_at__isnull", False)), fields=["due_at"], name="notification_due"
                    )
                ],
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("due_at__isnull", False)),
                        fields=("subscription", "club", "occasion"),
                        name="one_unsent_notification",
                    )
                ],
            },
        ),
    ]
