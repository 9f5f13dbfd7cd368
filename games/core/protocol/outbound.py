"""Define the server's messages. The JavaScript's types are made from these, and docs/protocol.md explains them."""

from enum import IntEnum
from typing import Literal

import msgspec
from msgspec import Struct

from games.core.names.faces import Face
from games.core.protocol.inbound import Phrase
from games.core.protocol.judge import Rejection
from games.core.protocol.refusals import Refused
from games.core.protocol.table import Allows, Ending, Phase
from games.core.rules.cards import Card, Rank
from games.core.rules.line import Line, Move
from games.core.rules.rule import Rule


class Close(IntEnum):
    """These codes say why the server closes a socket. Daphne allows only 1000 and 3000 to 4999."""

    SESSION_ENDED = 4401
    SEALED = 4403
    UNKNOWN_MATCH = 4404
    MEMBERS_ONLY = 4405
    SILENT = 4408
    TOO_MANY_SOCKETS = 4409
    TOO_FAST = 4429
    UNAVAILABLE = 4503


class Until(int):
    """This moment is sent as the time until it, so that a message stays equal to itself while the clock runs."""


class Since(int):
    """This moment is sent as the time since it."""


class Hand(Struct, frozen=True, gc=False):
    moves: Line
    left: int
    stock_left: int
    done: bool
    ending: Ending | None
    score: int | None
    forecast: float
    spread: float
    time_ms: int | None
    idle_ends_in_ms: Until | None
    may_be_ended_in_ms: Until | None


class Seat(Hand, frozen=True):
    seat: int
    name: str
    face: Face
    guest: bool
    friend: bool
    deleted: bool
    bot: bool
    ghost: bool
    ready: bool
    connected: bool
    total: int
    place: int | None
    wins: int
    head_start: int
    wants_rematch: bool


class Named(Struct, frozen=True, gc=False):
    id: int
    name: str


class State(Struct, tag="state", frozen=True, gc=False):
    phase: Phase
    you: int | None
    host: int | None
    kind: str
    allows: Allows
    rule: Rule
    boards: Literal["live", "blind"]
    rated: bool
    size: int
    most_seats: int
    edition: int
    club: str | None
    invite: str | None
    hole: int
    holes: int
    starts_in_ms: int
    ends_in_ms: Until | None
    elapsed_ms: int
    deal: str | None
    fits: dict[Rank, str]
    columns: tuple[tuple[Card, ...], ...] | None
    waste: Card | None
    stock: tuple[Card, ...]
    watching: int
    rematch: str | None
    seats: tuple[Seat, ...]
    knocks: tuple[Named, ...]
    places: tuple[Named, ...]
    knocking: bool
    claimed: bool


class HandNews(Hand, frozen=True):
    hole: int
    stock: tuple[Card, ...]


class Ack(HandNews, tag="ack", frozen=True):
    pass


class Reject(HandNews, tag="reject", frozen=True):
    reason: Rejection


class SeatNews(HandNews, tag="seat", frozen=True):
    seat: int


class Watching(Struct, tag="watching", frozen=True):
    count: int


class RematchMade(Struct, tag="rematch", frozen=True, omit_defaults=True):
    code: str
    followed: bool = False  # From now on this socket is that match's.


class Companion(Struct, frozen=True, gc=False):
    name: str
    face: Face
    seat: int | None  # in the club's lobby, or in its race that is under way
    ready: bool


class Company(Struct, tag="company", frozen=True, gc=False):
    """These are the other members who have one of the club's pages open."""

    others: tuple[Companion, ...]
    more: int  # how many are left out of `others`
    race: str | None  # the code of the club's lobby, or of its race that is under way
    has_begun: bool


class Reaction(Struct, tag="reaction", frozen=True, omit_defaults=True):
    seat: int | None
    phrase: Phrase
    name: str | None = None  # This is the sender's, if they sit at the club's other open table.


class Advice(Struct, tag="hint", frozen=True):
    hole: int
    moves: Line
    move: Move


class Refusal(Struct, tag="error", frozen=True):
    reason: str
    code: str
    values: dict[str, str | int]
    detail: str  # in English, for scripts; a page words the code itself


class Pong(Struct, tag="pong", frozen=True):
    pass


class Changed(Struct, tag="changed", frozen=True):
    """The viewer's own parts of a page with lists may have changed."""


class Entrant(Struct, frozen=True, gc=False):
    id: int
    name: str
    face: Face
    place: int
    rise: int
    total: int
    time_ms: int
    by_time: bool  # Another entrant has the same total, and time has set the two apart.
    scores: tuple[int, ...]
    forecast: float
    left: int
    stock_left: int
    done: bool
    away: bool


class Marker(Struct, frozen=True, gc=False):
    id: int
    left: int
    done: bool


class BestHand(Struct, frozen=True, gc=False):
    name: str
    score: int
    moves: Line
    columns: tuple[tuple[Card, ...], ...]
    waste: Card
    stock: tuple[Card, ...]


# This is what the organiser has done to the latest hole, which the pages have to explain.
Intervention = Literal["cut_short", "taken_back", "ended_early"]


class Standings(Struct, tag="standings", frozen=True, gc=False):
    title: str
    edition: int
    phase: Phase
    hole: int
    holes: int
    starts_in_ms: Until | None
    ends_in_ms: Until | None
    entrants: int
    playing: int
    absent: int
    removed: int
    called_off: bool
    intervention: Intervention | None
    automatic: bool
    entry_open: bool
    superseded: bool
    leaders: tuple[Entrant, ...]
    rows: tuple[Entrant, ...] = ()
    you: int | None = None
    away_in_ms: Until | None = None
    fairway: tuple[Marker, ...] = ()
    movers: tuple[Entrant, ...] = ()
    best: BestHand | None = None


Outbound = (
    State
    | Ack
    | Reject
    | SeatNews
    | Watching
    | RematchMade
    | Company
    | Reaction
    | Advice
    | Refusal
    | Pong
    | Standings
    | Changed
)


def refusal(refused: Refused) -> Refusal:
    return Refusal(refused.cause.reason, refused.cause.code, refused.values, str(refused))


def encode(message: Outbound, now: int) -> str:
    def relative(moment: Until | Since) -> int:
        return max(0, moment - now if isinstance(moment, Until) else now - moment)

    return msgspec.json.encode(message, enc_hook=relative).decode()
