from typing import Any

from django.db import migrations

from games.core.names.flagging import is_flagged


def flag_names(apps: Any, _: Any) -> None:
    players = apps.get_model("games", "Player").objects.filter(is_deleted=False)
    for player_id, name, is_active in list(players.values_list("id", "name", "is_active")):
        if is_flagged(name) or not is_active:
            players.filter(id=player_id).update(is_flagged=True)


class Migration(migrations.Migration):
    dependencies = [("games", "0014_reports_and_mail")]

    operations = [migrations.RunPython(flag_names, migrations.RunPython.noop)]
