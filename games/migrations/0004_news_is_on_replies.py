from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("games", "0003_carry_data_over")]

    operations = [
        migrations.RemoveIndex(model_name="entry", name="entry_news"),
        migrations.RemoveField(model_name="entry", name="is_news"),
    ]
