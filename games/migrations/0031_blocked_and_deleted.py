from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0030_seat_of_player_in_match"),
    ]

    operations = [
        migrations.AddField(
            model_name="player",
            name="was_blocked",
            field=models.BooleanField(default=False, help_text="They were deleted while blocked, and stay blocked."),
        ),
        migrations.AlterField(
            model_name="player",
            name="is_flagged",
            field=models.BooleanField(
                default=False,
                help_text="A word list decides this for each name that the player chooses. A block ticks it too.",
                verbose_name="kept off the public pages",
            ),
        ),
    ]
