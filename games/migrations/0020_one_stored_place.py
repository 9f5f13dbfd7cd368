from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("games", "0019_mend_members")]

    operations = [migrations.RemoveField("entry", "place"), migrations.RemoveField("player", "former_username")]
