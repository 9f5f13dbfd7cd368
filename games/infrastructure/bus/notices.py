"""A notice is what one process tells another. Each is for a topic, whose sockets each process's hub holds."""

from contextlib import suppress

import msgspec
from msgspec import Struct

from games.core.protocol.table import Table


def match_topic(match_id: int) -> str:
    return f"match {match_id}"


def player_topic(player_id: int) -> str:
    return f"player {player_id}"


def club_topic(club_id: int) -> str:
    return f"club {club_id}"


def tournament_topic(contest_id: int) -> str:
    return f"tournament {contest_id}"


class Moved(Struct, tag=1, array_like=True, gc=False):
    """A hand has grown, in a match that is otherwise as it was at that revision."""

    match_id: int
    revision: int
    hand_id: int
    moves: str
    times: tuple[int, ...]


class Changed(Struct, tag=2, array_like=True, gc=False):
    """The match has to be read again."""

    match_id: int
    revision: int
    presence_revision: int = 0


class SessionsEnded(Struct, tag=3, array_like=True, gc=False):
    """Some of this player's sessions have ended."""

    player_id: int


class Broadcast(Struct, tag=4, array_like=True, gc=False):
    """This message is not stored. It goes to whoever has a socket on the topic just now."""

    topic: str
    text: str


class TournamentChanged(Struct, tag=5, array_like=True, gc=False):
    """A tournament has to be read again."""

    contest_id: int


class CompanyChanged(Struct, tag=6, array_like=True, gc=False):
    """Who is at a club has to be read again."""

    club_id: int


Notice = Moved | Changed | SessionsEnded | Broadcast | TournamentChanged | CompanyChanged
News = Notice | Table  # Within a process, the new table itself is handed over.

_batch = msgspec.msgpack.Decoder(list[msgspec.Raw])
_notice: msgspec.msgpack.Decoder[Notice] = msgspec.msgpack.Decoder(Notice)


def topic_of(news: News) -> str:
    match news:
        case Table():
            return match_topic(news.id)
        case Moved() | Changed():
            return match_topic(news.match_id)
        case SessionsEnded():
            return player_topic(news.player_id)
        case TournamentChanged():
            return tournament_topic(news.contest_id)
        case CompanyChanged():
            return club_topic(news.club_id)
        case Broadcast():
            return news.topic


def pack(notices: list[Notice]) -> bytes:
    return msgspec.msgpack.encode(notices)


def unpack(batch: bytes) -> list[Notice]:
    """Decode a batch of notices, and skip any that cannot be read.

    In a rolling upgrade, a newer process may send a notice that this one does not know.
    """
    notices = []
    with suppress(msgspec.DecodeError, TypeError):
        for packed in _batch.decode(batch):
            with suppress(msgspec.DecodeError):
                notices.append(_notice.decode(packed))
    return notices
