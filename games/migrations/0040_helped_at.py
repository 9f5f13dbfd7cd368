from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0039_measured_hands"),
    ]

    operations = [
        migrations.RemoveField(model_name="hand", name="aided"),
        migrations.AddIndex(
            model_name="hand",
            index=models.Index(
                condition=models.Q(("is_measured", True), ("lost", None)), fields=["id"], name="hand_to_judge"
            ),
        ),
    ]
