"""Choose the one piece of news that a list of friends shows for each club, and whose face goes with it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum

from games.core.names.labels import Nametag
from games.features.clubs.queries.yours import ListedClub, clubs_of
from games.models import Player


class News(StrEnum):
    """The kinds of news are listed from the most pressing down."""

    WAITING = "waiting"
    KNOCKING = "knocking"
    YOUR_TURN = "your_turn"
    RESULT = "result"
    PLAYING = "playing"
    THEIR_TURN = "their_turn"
    HERE = "here"
    NONE = "none"


@dataclass(frozen=True)
class Row:
    listed: ListedClub
    news: News
    friend: Nametag | None
    is_main: bool = False  # It has the page's gold button.

    @property
    def calls(self) -> bool:
        """Say whether the news asks the viewer to do something."""
        return self.news not in (News.PLAYING, News.THEIR_TURN, News.NONE)

    @property
    def is_somebody_there(self) -> bool:
        return self.news in (News.WAITING, News.HERE, News.PLAYING)


def rows_of(player: Player | None, limit: int) -> list[Row]:
    return in_rows(clubs_of(player, limit) if player else [])


def in_rows(clubs: Iterable[ListedClub]) -> list[Row]:
    """Return a row for each club. Those that call the player come first, led by the main one."""
    rows = [Row(listed, *_news_of(listed)) for listed in clubs]
    rows.sort(key=lambda row: (row.news != News.WAITING, row.news != News.KNOCKING, not row.calls))
    return [replace(row, is_main=index == 0 and row.calls) for index, row in enumerate(rows)]


def _news_of(listed: ListedClub) -> tuple[News, Nametag | None]:
    turns = listed.turns
    if listed.waiting:
        return News.WAITING, listed.waiting[0]
    if listed.knocking:
        return News.KNOCKING, listed.knocking.nametag
    if turns and turns.is_yours:
        return News.YOUR_TURN, turns.have_played.named[0].nametag if turns.have_played else _any_friend(listed)
    if turns and turns.new_result:
        return News.RESULT, _any_friend(listed)
    if turns and turns.playing_now:
        return News.PLAYING, turns.playing_now.named[0].nametag
    if turns and turns.left_for_others:
        return News.THEIR_TURN, turns.awaited.named[0].nametag if turns.awaited else _any_friend(listed)
    if listed.here and not listed.is_racing:
        return News.HERE, listed.here[0].nametag
    return News.NONE, _any_friend(listed)


def _any_friend(listed: ListedClub) -> Nametag | None:
    """Return the viewer's closest rival, whom the tally has read already, or else the club's first other member."""
    if listed.turns and listed.turns.score:
        return listed.turns.score[1].member.nametag
    return listed.title.others[0].nametag if listed.title.others else None
