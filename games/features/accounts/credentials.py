"""Check a password against the account that a name stands for, or against those that share an e-mail address.

django-axes counts wrong passwords for what was typed, and shows a pause after too many. If it counted an address
under its account's name, that pause would tell a stranger whose address it is. So an account also has a limit on its
tries by name and by address together, past which even the right password gets the answer of a wrong one.
"""

from axes.handlers.proxy import AxesProxyHandler
from axes.models import AccessAttempt
from django.conf import settings
from django.contrib.auth.backends import AllowAllUsersModelBackend
from django.contrib.auth.hashers import make_password
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone

from games.core.names.addresses import folded_address
from games.core.protocol.codes import new_code
from games.models import Player

MOST_ACCOUNTS_FOR_AN_ADDRESS = 4


class SharedCredentials(Exception):
    """The address and the password fit several accounts, so only a name can say which is meant."""

    def __init__(self, accounts: list[Player]) -> None:
        super().__init__()
        self.accounts = accounts


class NameOrAddressBackend(AllowAllUsersModelBackend):
    def authenticate(  # type: ignore[override]
        self, request: HttpRequest, username: str = "", password: str = "", *, can_ask_which: bool = False
    ) -> Player:
        """Return the account that the password opens, or raise `PermissionDenied` so that no other backend tries.

        If it opens several, raise `SharedCredentials` for a caller that can ask which is meant.
        """
        AxesProxyHandler.update_request(request)  # type: ignore[no-untyped-call]
        named = account_named(username)
        address = None if named else folded_address(username)
        accounts = _accounts_at(address) if address else [named] if named else []
        open_to_a_try = [account for account in accounts if _has_tries_left(request, account)]
        opened = [account for account in open_to_a_try if account.check_password(password)]
        # Every address costs the same number of hashes, so the time does not tell how many accounts have it.
        for _ in range((MOST_ACCOUNTS_FOR_AN_ADDRESS if address else 1) - len(open_to_a_try)):
            make_password(password)
        if address:
            _note_a_try_by_address(request, [account for account in open_to_a_try if account not in opened])
        if len(opened) > 1 and can_ask_which:
            raise SharedCredentials(opened)
        if len(opened) != 1:
            raise PermissionDenied
        if address:  # After a sign-in, django-axes forgets only the tries that it counted under the account's name.
            _recent_tries(request, address).delete()
        return opened[0]


def account_named(typed: str) -> Player | None:
    try:
        return Player.objects.get_by_natural_key(typed)
    except Player.DoesNotExist:
        return None


def _accounts_at(address: str) -> list[Player]:
    """Return the accounts that gave an address last.

    Anyone can give any address. If the first to give it had the places, a stranger could fill the rest with their own
    accounts, and learn from the one that is left out that somebody else has the address.
    """
    mailbox, _, _ = address.rpartition("@")
    alike = Player.objects.filter(email__istartswith=f"{mailbox}@", username__isnull=False)
    alike = alike.order_by("-email_given_at", "-id")
    ids = [key for key, email in alike.values_list("id", "email") if folded_address(email) == address]
    return list(Player.objects.filter(id__in=ids[:MOST_ACCOUNTS_FOR_AN_ADDRESS]).order_by("id"))


def _recent_tries(request: HttpRequest, typed: str | None) -> QuerySet[AccessAttempt]:
    since = timezone.now() - settings.AXES_COOLOFF_TIME
    network = request.axes_ip_address  # type: ignore[attr-defined]
    tries: QuerySet[AccessAttempt] = AccessAttempt.objects.filter(username=typed, ip_address=network)
    return tries.filter(attempt_time__gte=since)


def _has_tries_left(request: HttpRequest, account: Player) -> bool:
    counts = _recent_tries(request, account.username).values_list("failures_since_start", flat=True)
    return bool(sum(count or 1 for count in counts) < settings.AXES_FAILURE_LIMIT)


def _note_a_try_by_address(request: HttpRequest, accounts: list[Player]) -> None:
    """Store a row with no failures for each account, which django-axes does not count, but clears like any other."""
    network = request.axes_ip_address  # type: ignore[attr-defined]
    AccessAttempt.objects.bulk_create(
        AccessAttempt(username=account.username, ip_address=network, user_agent=new_code(), failures_since_start=0)
        for account in accounts
    )
