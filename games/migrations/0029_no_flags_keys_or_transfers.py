from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0028_carry_over_who_is_who"),
    ]

    operations = [
        migrations.RemoveField(
            model_name="claim",
            name="given_seats",
        ),
        migrations.RemoveField(
            model_name="claim",
            name="guest_agrees",
        ),
        migrations.RemoveField(
            model_name="claim",
            name="newcomer_agrees",
        ),
        migrations.RemoveField(
            model_name="claim",
            name="news",
        ),
        migrations.RemoveField(
            model_name="claim",
            name="was_owner",
        ),
        migrations.RemoveField(
            model_name="member",
            name="has_left",
        ),
        migrations.RemoveField(
            model_name="member",
            name="is_invited",
        ),
        migrations.RemoveField(
            model_name="member",
            name="is_next",
        ),
        migrations.RemoveField(
            model_name="member",
            name="must_knock",
        ),
        migrations.RemoveField(
            model_name="member",
            name="was_expelled",
        ),
        migrations.DeleteModel(
            name="Key",
        ),
        migrations.DeleteModel(
            name="Transfer",
        ),
    ]
