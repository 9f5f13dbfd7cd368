"""Accounts, through their pages."""

from django.contrib.messages import get_messages

from games.play.quick import pairing
from tests.support.matches import account, racing, stop
from tests.support.visitor import PASSWORD


def sign_up(client, name, **fields):
    return client.post("/accounts/signup/", {"username": name, "password1": PASSWORD, "password2": PASSWORD, **fields})


def sign_in(client, name, password=PASSWORD, **options):
    return client.post("/accounts/login/", {"username": name, "password": password}, **options)


def race_of_two_accounts(time):
    match, ann, bob = racing(time, [account("Ann"), account("Bob")], deal=None)
    stop(match, ann, bob)
    return match, ann


def told(response):
    """Return the messages that a response leaves for the next page, as one text."""
    return " ".join(map(str, get_messages(response.wsgi_request)))


def paired(one, other):
    """Return the quick race that the queue makes for these two."""
    for player in (one, other):
        pairing.enter(player)
    return pairing.ask(one).match


def link_for_another_device(client):
    client.post("/accounts/move/")
    return client.get("/accounts/move/").context["invite"].path
