from django.contrib.auth.management.commands import createsuperuser

from games.core.names.cleaning import BadName
from games.people.players.finding import free_account_name
from games.web.wording import say


class Command(createsuperuser.Command):
    help = "Make an account that can use /admin/. Its name follows the rules of any other."

    def _validate_username(self, username: str, verbose_field_name: str, database: str) -> str | None:
        try:
            free_account_name(username or "")
        except BadName as error:
            return say(error)
        return None
