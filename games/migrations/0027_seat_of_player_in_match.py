from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0026_seats_with_challenges"),
    ]

    operations = [
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(fields=["match", "player", "place"], name="seat_of_player_in_match"),
        ),
    ]
