"""Define and parse the messages from the client."""

from enum import StrEnum
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from games.core.protocol.refusals import Cause, Refused
from games.core.protocol.table import MAX_SEATS

MAX_LINE = 1_000  # a race has at most 51 moves; the rest is room for undo in practice
MAX_MESSAGE = 2_000

HoleNumber = Annotated[int, Meta(ge=0, le=1_000)]
Id = Annotated[int, Meta(ge=0, le=2**53)]


class Phrase(StrEnum):
    """All that people can say to each other. There is no free text."""

    HELLO = "hello"
    GOOD_LUCK = "good_luck"
    NICE = "nice"
    WOW = "wow"
    OOPS = "oops"
    WELL_PLAYED = "well_played"
    ONE_MORE = "one_more"
    BYE = "bye"


class Ready(Struct, tag="ready"):
    edition: Id | None = None  # the edition of the terms that the player has seen


class Start(Struct, tag="start"):
    pass


class Leave(Struct, tag="leave"):
    seat: Annotated[int, Meta(ge=0, lt=MAX_SEATS)]


class Move(Struct, tag="move"):
    hole: HoleNumber
    moves: Annotated[str, Meta(pattern=r"\A[1-7du]*\Z", max_length=MAX_LINE)]


class Stop(Struct, tag="stop"):
    hole: HoleNumber


class EndWait(Struct, tag="end_wait"):
    hole: HoleNumber


class Rematch(Struct, tag="rematch"):
    follow: bool = False  # The socket is to become the next match's, which saves opening another.


class Bot(Struct, tag="bot"):
    level: Literal["rookie", "regular", "pro"] = "regular"


class Hint(Struct, tag="hint"):
    hole: HoleNumber


class Admit(Struct, tag="admit"):
    knock: Id
    place: Id | None = None


class Decline(Struct, tag="decline"):
    knock: Id


class React(Struct, tag="react"):
    phrase: Phrase


class Ping(Struct, tag="ping"):
    next_within_ms: Annotated[int, Meta(ge=1_000, le=600_000)] | None = None


FromASeat = Ready | Start | Leave | Move | Stop | EndWait | Rematch | Bot | Hint
Inbound = FromASeat | Admit | Decline | React | Ping

_decoder: msgspec.json.Decoder[Inbound] = msgspec.json.Decoder(Inbound)


def parse(text: str | None) -> Inbound:
    if text is None:
        raise Refused(Cause.NOT_TEXT)
    if len(text) > MAX_MESSAGE:
        raise Refused(Cause.TOO_LONG, most=MAX_MESSAGE)
    try:
        return _decoder.decode(text)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Refused(Cause.MALFORMED, problem=str(error)[:200]) from error
