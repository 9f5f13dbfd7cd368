from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("games", "0009_series_become_clubs")]

    operations = [migrations.RemoveField("match", "series")]
