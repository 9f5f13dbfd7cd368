"""Work out what each viewer asks for: every route of the site, filled in with that viewer's own games."""

import re
from datetime import UTC

from django.conf import settings
from django.contrib.auth.tokens import default_token_generator
from django.urls import URLResolver, get_resolver, reverse
from django.utils.http import urlsafe_base64_encode

from games.core import clock
from games.features.course import services as course
from games.features.daily.services import play_the_daily
from games.matches.opening import create_match
from games.matches.terms import Terms
from games.matches.ways import PRACTICE
from games.models import Claim, Day, SignInLink, Turn
from games.people.players import keys, links
from games.people.players.guests import new_guest
from tests.support.addresses import client_of

PARAMETER = re.compile(r"<(?:\w+:)?(\w+)>")
# These are asked for as well as the bare routes.
QUERIES = {"me/": ["?days=7", "?days=365"], "": ["?part"], "watch/": ["?part"], "m/<str:code>/replay/": ["?best"]}
A_MOMENT_AGO_MS = 900_000


def routes(patterns, prefix=""):
    for pattern in patterns:
        route = prefix + str(pattern.pattern)
        if not isinstance(pattern, URLResolver):
            yield route
        elif pattern.app_name != "admin":
            yield from routes(pattern.url_patterns, route)


def plan(history):
    """Return each viewer's cookie, and their addresses by a name that is the same on every site."""
    history.time.moment = history.time.present - A_MOMENT_AGO_MS
    guest, friend = new_guest("Guest"), new_guest("Guest's friend")
    small = history.found_a_club(guest, [friend])
    veterans = _things_of(history, history.veteran, history.pair, history.rival)
    members = _things_of(history, history.member, history.club, history.crowd[0])
    guests = _things_of(history, guest, small, friend)
    strangers = members | {name: veterans[name] for name in ("players/name", "matches")}
    history.finish()
    viewers = {
        "guest": (guest, _addresses(guests)),
        "veteran": (history.veteran, _addresses(veterans)),
        "member": (history.member, _addresses(members)),
        "stranger": (None, _addresses(strangers)),
        "host": (history.host, _admin_pages(history.host, history.veteran)),
    }
    return {name: {"session": _session_of(player), "addresses": paths} for name, (player, paths) in viewers.items()}


def _things_of(history, player, club, friend):
    """Play a few more games, and return the values of the routes' parameters. Some go by a route's first word too."""
    (turn,) = history.take_turns(club, [player])
    finished = club.matches.filter(finished_at__isnull=False, contest=None).order_by("id")
    matches = {
        "race": finished.filter(is_by_turns=False).last(),
        "open turn": turn,
        "hole": history.play(course.play(player, 1, 1), [player]),
        "lobby": create_match(Terms(), player),
        "table": create_match(Terms(PRACTICE, seats=1, seconds=0), player),
    }
    history.time.moment = history.time.present - 60_000
    daily = play_the_daily(player, UTC)
    matches["daily"] = daily if daily.finished_at else history.play(daily, [player])
    history.time.moment = history.time.present - A_MOMENT_AGO_MS
    other = new_guest("Namesake")
    player.refresh_from_db()
    return {
        "matches": {name: match.code for name, match in matches.items()},
        "clubs/code": club.code,
        "i/code": club.invitation,
        "c/code": history.challenge.code,
        "t/code": history.tournament.club.code,
        "t/number": history.tournament.number,
        "course/number": player.courses_won + 1,
        "move/code": links.new_code_for(other, SignInLink.Kind.ADMIN),
        "players/name": history.veteran.name if player.is_guest else player.name,
        "learn/name": "first-hand",
        "typed": keys.renew(other, "stamp"),
        "claim_id": Claim.objects.create(club=club, guest=other, newcomer=new_guest("Namesake")).id,
        "uidb64": urlsafe_base64_encode(str(history.rival.id).encode()),
        "token": default_token_generator.make_token(history.rival),
        "member_id": club.members.get(player=friend).id,
        "rival_id": friend.id,
        "entry_id": history.tournament.contest.entries.latest("id").id,
        "turn_id": Turn.objects.filter(club=club).latest("id").id,
        "on": Day.objects.get(number=clock.day_of(history.time.present, UTC) - 1).date,
        "hole": 1,
    }


def _addresses(things):
    """Fail on a route with a parameter that has no value here, so that a new page is never left out."""
    addresses = {}
    for route in routes(get_resolver().url_patterns):
        word = route.split("/")[0]
        variants = {f" ({name})": {"m/code": code} for name, code in things["matches"].items()}
        for variant, more in (variants if route.startswith("m/<") else {"": {}}).items():
            values, path = things | more, route
            for found in PARAMETER.finditer(route):
                path = path.replace(found[0], str(values.get(f"{word}/{found[1]}") or values[found[1]]))
            for query in ["", *QUERIES.get(route, [])]:
                addresses["/" + PARAMETER.sub(r"<\1>", route) + query + variant] = f"/{path}{query}"
    return addresses


def _admin_pages(host, player):
    apps = client_of(host).get("/admin/", SERVER_NAME="localhost").context_data["app_list"]
    lists = [each["admin_url"] for app in apps for each in app["models"]]
    pages = {path: path for path in ("/admin/", "/admin/overview/", *lists, "/admin/games/player/?q=veteran")}
    return pages | {"/admin/games/player/<id>/change/": reverse("admin:games_player_change", args=[player.id])}


def _session_of(player):
    return client_of(player).cookies[settings.SESSION_COOKIE_NAME].value if player else ""
