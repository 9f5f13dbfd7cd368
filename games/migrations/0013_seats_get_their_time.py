from typing import Any

from django.db import migrations
from django.db.models import OuterRef, Subquery


def copy_from_matches(apps: Any, schema_editor: Any) -> None:
    of_its_match = apps.get_model("games", "Match").objects.filter(id=OuterRef("match")).values("finished_at")
    apps.get_model("games", "Seat").objects.update(finished_at=Subquery(of_its_match))


class Migration(migrations.Migration):
    dependencies = [("games", "0012_skill")]

    operations = [migrations.RunPython(copy_from_matches, migrations.RunPython.noop)]
