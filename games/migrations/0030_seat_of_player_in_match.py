from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0029_no_flags_keys_or_transfers"),
    ]

    operations = [
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(fields=["match", "player", "place"], name="seat_of_player_in_match"),
        ),
    ]
