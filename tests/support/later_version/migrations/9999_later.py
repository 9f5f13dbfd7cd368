"""Add a table and a column. Their indexes are deferred SQL, which Django runs at the very end of a migration."""

import pkgutil

from django.db import migrations, models

import games.migrations

LATEST = max(module.name for module in pkgutil.iter_modules(games.migrations.__path__))


class Migration(migrations.Migration):
    dependencies = [("games", LATEST)]

    operations = [
        migrations.CreateModel("Trophy", [("id", models.BigAutoField(primary_key=True))]),
        migrations.AddField("player", "trophy", models.ForeignKey("games.Trophy", models.SET_NULL, null=True)),
    ]
