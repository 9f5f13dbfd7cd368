"""Read every address of the site as one viewer, inside the test's own process."""

import json
import random
import re
from urllib.parse import urlsplit

from asgiref.sync import async_to_sync
from django.test import Client
from django.urls import URLResolver, get_resolver, resolve

from games.models import Challenge, Club, Day, Entry, Hand, Match, Member, Player, Tournament, Turn
from games.web.visitors import BACKEND

NOT_PAGES = ("admin/", "healthz", "i18n/", "accounts/reset/<", "move/<", "key/<", "app/start/")
# Each query is added to the routes that read it.
QUERIES = {
    "?hole=2": r"replay|review",
    "?best": r"replay",
    "?seat=1": r"review",
    "?hole=1": r"^course/<str:number>/$",
    "?part": r"^$|^watch/$",
    "?games=daily": r"^(me|players/<str:name>)/(figures.json)?$",
}
_only_for_forms = set()  # These views refuse a GET before they read anything, so one try of each is enough.


def routes(patterns):
    for pattern in patterns:
        if isinstance(pattern, URLResolver) and str(pattern.pattern) == "":
            yield from routes(pattern.url_patterns)
        elif not str(pattern.pattern).startswith(NOT_PAGES):
            yield str(pattern.pattern)


def every_address():
    """From the site's own list, so that a new page is covered, or fails here until its parameter is given values."""
    values = {
        "m/<str:code>/nudge/<int:turn_id>": [f"m/{turn.club.code}/nudge/{turn.id}" for turn in Turn.objects.all()],
        "m/<str:code>": [f"m/{match.code}" for match in Match.objects.all()],
        "clubs/<str:code>/members/<int:member_id>": [
            f"clubs/{member.club.code}/members/{member.id}" for member in Member.objects.all()
        ],
        "i/<str:code>": [f"i/{club.invitation}" for club in Club.objects.all()],
        "accounts/who/<int:claim_id>": ["accounts/who/1"],
        "clubs/<str:code>": [f"clubs/{club.code}" for club in Club.objects.all()],
        "t/<str:code>/<int:number>": [each.get_absolute_url().strip("/") for each in Tournament.objects.all()],
        "t/<str:code>/entrants/<int:entry_id>": [
            f"t/{each.club.code}/entrants/{entry.id}"
            for each in Tournament.objects.all()
            for entry in Entry.objects.filter(contest=each.contest_id)
        ],
        "t/<str:code>": [f"t/{each.club.code}" for each in Tournament.objects.all()],
        "c/<str:code>": [f"c/{challenge.code}" for challenge in Challenge.objects.all()],
        "<str:on>": [str(day.date) for day in Day.objects.all()],
        "course/<str:number>/<str:hole>": ["course/1/1"],
        "course/<str:number>": ["course/1", "course/2"],
        "players/<str:name>/against/<int:rival_id>": [
            f"players/ann/against/{each.id}" for each in Player.objects.all()
        ],
        "me/against/<int:rival_id>": [f"me/against/{each.id}" for each in Player.objects.all()],
        "players/<str:name>": ["players/ann", "players/bob"],
        "try/<str:name>": ["try/first-hand"],
    }
    for route in routes(get_resolver().url_patterns):
        parameter = next((each for each in values if each in route), None)
        assert parameter or "<" not in route, route
        paths = [route.replace(parameter, value) for value in values[parameter]] if parameter else [route]
        queries = ["", *(query for query, reads_it in QUERIES.items() if re.search(reads_it, route))]
        yield from (f"/{path}{query}" for path in paths for query in queries)
    yield from (f"/train/?key=hand.{hand.id}.0" for hand in Hand.objects.all())


def seeded_get(client, address):
    random.seed(address)  # A drill is picked at random.
    return client.get(address)


def whole(response):
    """Return all of a streamed answer. Its pieces are made in this thread, which has the test's transaction."""

    async def read():
        return b"".join([part async for part in response])

    return async_to_sync(read)()


def client_of(player):
    client = Client()
    if player:
        client.force_login(player, BACKEND)
    return client


def all_that_is_shown(player):
    client = client_of(player)
    answers = {}
    for address in every_address():
        view = resolve(urlsplit(address).path).func
        if view not in _only_for_forms:
            answers[address] = seeded_get(client, address)
            if answers[address].status_code == 405:
                _only_for_forms.add(view)
                del answers[address]
    answers["/quick/ask/"] = client.post("/quick/ask/")
    shown = {}
    for address, answer in answers.items():
        body = whole(answer) if answer.streaming else answer.content
        without_tokens = re.sub(rb'name="(csrfmiddlewaretoken|once)" value="[^"]*"', b"", body)
        shown[address] = (answer.status_code, answer.headers.get("Location"), without_tokens)
    return shown


def download(client):
    return json.loads(whole(client.get("/accounts/games.json")))
