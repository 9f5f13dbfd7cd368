"""The socket of the home page and of `/watch/` brings their lists, so that an idle tab asks for no page."""

import gzip
from functools import cache, partial
from typing import Any

from django.conf import settings
from django.template.loader import render_to_string
from django.utils import translation

from games.features.clubs.queries.revisions import revisions_of
from games.features.home.pages.home import FRIENDS_RACES_SHOWN, LIVE_MATCHES_SHOWN
from games.features.watch import friends
from games.features.watch import queries as listings
from games.features.watch.pages.lists import FRIENDS_TILES_SHOWN, lists_context
from games.live.base_consumer import BaseConsumer
from games.live.lists_topic import Lists, ReadLists
from games.live.process import live
from games.play.quick.finding import waiting


def home_lists(language: str, player_ids: set[int | None]) -> dict[int | None, Lists]:
    previews, queue = listings.being_played(LIVE_MATCHES_SHOWN), set(waiting().values_list("player", flat=True))
    revisions = revisions_of([each for each in player_ids if each])
    parts = _friends_parts("watch/friends_rows.html", language, player_ids, FRIENDS_RACES_SHOWN)

    @cache
    def public(**context: bool) -> bytes:
        return _packed("home/public_parts.html", language, {"live": previews, **context})

    return {
        each: Lists(
            public(is_anyone_waiting=any(other != each for other in queue)),
            revisions.get(each or 0),
            parts[each],
        )
        for each in player_ids
    }


def watch_lists(language: str, player_ids: set[int | None]) -> dict[int | None, Lists]:
    public = _packed("watch/lists.html", language, lists_context())
    parts = _friends_parts("watch/friends_tiles.html", language, player_ids, FRIENDS_TILES_SHOWN)
    return {each: Lists(public, friends=parts[each]) for each in player_ids}


def _friends_parts(template: str, language: str, player_ids: set[int | None], limit: int) -> dict[int | None, bytes]:
    """Return the part that shows each player's friends at play. Players who are shown the same races share one."""
    races = friends.races_by_viewer([each for each in player_ids if each], limit)
    made: dict[tuple[tuple[str, int], ...], bytes] = {}
    parts: dict[int | None, bytes] = {None: b""}
    for player_id in filter(None, player_ids):
        own = races.get(player_id, [])
        key = tuple((race.match.code, race.seat_number) for race in own)
        if key not in made:
            made[key] = _packed(template, language, {"friends_races": own})
        parts[player_id] = made[key]
    return parts


def _packed(template: str, language: str, context: dict[str, Any]) -> bytes:
    """Render a template with no request, so that only its context can get into it. Equal HTML gives equal bytes."""
    with translation.override(language):
        return gzip.compress(render_to_string(template, context).encode(), mtime=0)


PAGES = {"home": home_lists, "watch": watch_lists}


class ListsConsumer(BaseConsumer[ReadLists]):
    def find(self) -> ReadLists | None:
        read, language = PAGES.get(self.asked["page"]), self.asked["language"]
        return partial(read, language) if read and language in dict(settings.LANGUAGES) else None

    async def follow(self, found: ReadLists) -> None:
        lists = live.lists(f"lists.{self.asked['page']}.{self.asked['language']}", found)
        self.topics = (lists,) if self.player_id is None else (lists, live.player(self.player_id))
        for topic in self.topics:
            topic.join(self)
