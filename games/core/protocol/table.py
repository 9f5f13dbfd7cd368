"""A table is a match as it stands at one moment: its settings, its present hole, its seats and their hands.

Times are milliseconds since the epoch, except a hand's `times`, which count from the start of the hole.
"""

from bisect import bisect_right
from enum import StrEnum
from functools import reduce
from operator import or_

from msgspec import Struct
from msgspec.structs import replace

from games.core.names.labels import Nametag, Person, nametag, shown_name
from games.core.protocol.door import Door
from games.core.protocol.refusals import Cause, Refused
from games.core.rules.counts import time_of_the_score
from games.core.rules.deal import Deal
from games.core.rules.forecast import Deals
from games.core.rules.line import Line
from games.core.rules.places import is_win
from games.core.rules.position import Position
from games.core.rules.rule import Rule

MAX_SEATS = 8
HOST_AWAY_MS = 20_000


class Allows(Struct, frozen=True, gc=False):
    """These flags say what a way to play lets its players do. Each is off unless the way sets it."""

    help: bool = False  # undo, hints and restart
    rematch: bool = False
    leaving: bool = False  # giving up one's seat in the lobby
    inviting: bool = False  # the lobby offers its link, bots, an early start, new terms, and to remove a player
    requeue: bool = False  # the lobby gets ready by itself, and goes back to the queue if the rival has gone
    in_step: bool = False  # its contest begins and settles each hole, for every entrant at once
    own_pace: bool = False  # its one person has the cards at once, and their hand never expires


class Phase(StrEnum):
    LOBBY = "lobby"
    COUNTDOWN = "countdown"
    RACING = "racing"
    FINISHED = "finished"


class Ending(StrEnum):
    CLEARED = "cleared"
    STUCK = "stuck"
    STOPPED = "stopped"
    TIME = "time"
    IDLE = "idle"
    EXPIRED = "expired"
    ABSENT = "absent"


class Hand(Struct, frozen=True, gc=False):
    id: int
    moves: Line
    times: tuple[int, ...]
    position: Position
    ended_at: int | None = None
    ending: Ending | None = None
    paused_ms: int = 0  # how long outages have lasted since its last move

    @property
    def done(self) -> bool:
        return self.ended_at is not None

    @property
    def time_ms(self) -> int:
        return time_of_the_score(self.moves, self.times)

    @property
    def played_out(self) -> Ending | None:
        """Return the ending if the hand is cleared or stuck, or None if it still has a move."""
        if not self.position.is_over:
            return None
        return Ending.CLEARED if self.position.is_clear else Ending.STUCK

    def ended(self, ending: Ending, at: int) -> "Hand":
        return replace(self, ended_at=at, ending=ending)

    def with_line(self, moves: Line, times: tuple[int, ...]) -> "Hand":
        return Hand(self.id, moves, times, Position.reached(self.position.deal, self.position.rule, moves))


class Seat(Struct, frozen=True, gc=False):
    id: int
    number: int
    player_id: int
    person: Person
    hand: Hand
    ghost: bool = False  # the line was recorded beforehand, and the clock reveals it
    ready: bool = False
    total: int = 0
    total_ms: int = 0
    place: int | None = None
    member_id: int | None = None
    away_since: int = 0  # when it was last connected, for a seat in a lobby with no socket open
    sits_out: bool = False  # they left the round on an earlier hole
    wins: int = 0  # its wins in the club's earlier races
    head_start: int = 0
    wants_rematch: bool = False
    may_invite: bool = False  # its player is a member of the club, in good standing
    helped_at: int | None = None  # how many moves its hand had when it first had help, other than an undo

    @property
    def bot(self) -> bool:
        return self.person.is_bot

    @property
    def name(self) -> str:
        """Return the name that anyone may be shown. `Table.nametag` gives the one for a particular viewer."""
        return shown_name(self.person, to_a_friend=False)


class Hole(Struct, frozen=True, gc=False):
    id: int
    number: int
    deal_number: str
    deal: Deal
    starts_at: int | None = None
    ends_at: int | None = None
    settled_at: int | None = None
    best: int = 0
    best_line: Line = ""
    resumes_at: int = 0  # after an outage, its clock stands still until then

    def time(self, now: int) -> int:
        """Return the moment that play on this hole has reached, which is `now` unless its clock is standing still.

        An outage moves the hole's times on, so that the moment at which it stopped becomes `resumes_at`.
        """
        return self.resumes_at if now < self.resumes_at and self.settled_at is None else now


class Audience(Struct, frozen=True, gc=False):
    """An audience is the sockets that one process has open on a match."""

    seats: int = 0  # one bit for each seat
    watching: int = 0
    onlookers: tuple[int, ...] = ()  # while somebody knocks, the player ids of the club's guests who are watching


class Table(Struct, frozen=True, gc=False):
    id: int
    code: str
    revision: int  # goes up with every change, except a move in mid-hand or a change of who is connected
    played_as: str  # the name of the way that it is played as, which may differ from `Match.kind`
    allows: Allows
    rule: Rule
    size: int
    seconds: int
    holes: int
    hole: Hole
    seats: tuple[Seat, ...]
    blind: bool = False
    private: bool = False
    rated: bool = False
    friendly: bool = False  # by its terms, this hole's deal is a friendly one
    chosen: bool = False  # the host named the deal
    contest_id: int | None = None
    sealed_until: int | None = None  # the deal's number stays secret until then, even when the hole has ended
    finished_at: int | None = None
    reserved: bool = False  # seats were kept for players who had yet to agree
    edition: int = 0  # how often its terms have been changed
    club_id: int | None = None
    club_code: str | None = None  # None until the club is a lasting one
    invitation: str | None = None  # its club's code, which only members may be told
    is_among_friends: bool = False  # its club was formed by a link, and so shows flagged names
    is_withdrawn: bool = False  # its entrant has been removed from its tournament
    door: Door | None = None
    previous_id: int | None = None
    rematch: str | None = None  # the next race's code, while one of these racers is in it
    audiences: dict[str, Audience] = {}  # by process
    presence_revision: int = 0  # goes up with every change to `audiences`

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.seats if not seat.ghost]

    @property
    def deals(self) -> Deals:
        return Deals(self.rule, self.friendly)

    @property
    def awaited(self) -> list[Seat]:
        """Return the people whom the table waits for: all but those who sit out and have not moved.

        If that leaves nobody, give them all.
        """
        return [seat for seat in self.people if seat.hand.moves or not seat.sits_out] or self.people

    @property
    def longest_seated(self) -> Seat | None:
        """Return the person who has been seated longest, or None if there are no people."""
        return min(self.people, key=lambda seat: seat.id, default=None)

    @property
    def handover_at(self) -> int | None:
        """Return when someone else becomes the host, or None unless the longest seated is away from the first lobby."""
        longest_seated = self.longest_seated
        if self.has_begun or longest_seated is None or longest_seated not in self.absent:
            return None
        return longest_seated.away_since + HOST_AWAY_MS

    def host(self, now: int) -> Seat | None:
        if self.handover_at is None or now < self.handover_at:
            return self.longest_seated
        present = [seat for seat in self.people if seat not in self.absent]
        return min(present, key=lambda seat: seat.id, default=self.longest_seated)

    @property
    def most_seats(self) -> int:
        """Return how many seats the lobby may have.

        A club's first lobby has as many as its host chose. A later one makes room for whoever comes.
        """
        return MAX_SEATS if self.previous_id is not None and self.allows.inviting else self.size

    @property
    def has_begun(self) -> bool:
        return self.hole.number > 1 or self.hole.starts_at is not None

    @property
    def next_hole_number(self) -> int:
        """Return the number of the hole that this lobby leads to."""
        return self.hole.number + 1 if self.has_begun else self.hole.number

    @property
    def is_solo(self) -> bool:
        return len(self.seats) == 1

    @property
    def begins_at_once(self) -> bool:
        """Say whether there is nobody to wait for or to start level with, so that no countdown is needed."""
        return self.is_solo or self.allows.own_pace

    def phase(self, now: int) -> Phase:
        if self.finished_at is not None:
            return Phase.FINISHED
        if self.hole.starts_at is None or self.hole.settled_at is not None:
            return Phase.LOBBY
        return Phase.COUNTDOWN if self.hole.time(now) < self.hole.starts_at else Phase.RACING

    def seat_of(self, player_id: int | None) -> Seat | None:
        for seat in self.seats:
            if seat.player_id == player_id and not seat.ghost:
                return seat
        return None

    def own_seat(self, player_id: int | None) -> Seat:
        seat = self.seat_of(player_id)
        if seat is None:
            raise Refused(Cause.NOT_SEATED)
        if self.is_withdrawn:
            raise Refused(Cause.REMOVED)
        return seat

    def nametag(self, seat: Seat, viewer: int | None) -> Nametag:
        """Return a seat's player as a viewer is shown them. `viewer` is a seat's number, or None for a spectator.

        A public race in play draws its spectators from the lists, so they count as strangers.
        """
        is_on_show = not self.private and self.has_begun and self.finished_at is None
        is_a_friend = self.is_among_friends and not (viewer is None and is_on_show)
        to_a_friend = is_a_friend or viewer == seat.number
        return nametag(seat.person, to_a_friend=to_a_friend, is_ghost=seat.ghost, to_an_onlooker=viewer is None)

    def wins(self, seat: Seat) -> int:
        """Return the seat's wins in its club, this race included."""
        won = is_win(seat.place, [each.place for each in self.seats])
        return seat.wins + 1 if won else seat.wins

    def present(self, but: str | None = None) -> int:
        """Return one bit for each seat with a socket open, ignoring the sockets of the process named by `but`."""
        return reduce(or_, (audience.seats for process, audience in self.audiences.items() if process != but), 0)

    @property
    def absent(self) -> list[Seat]:
        """Return the people who have no socket open."""
        present = self.present()
        return [seat for seat in self.people if not present >> seat.number & 1]

    @property
    def connected_players(self) -> set[int]:
        """Return the ids of the seated players who have a socket open, and of the onlookers."""
        seated = {seat.player_id for seat in self.people if seat not in self.absent}
        return seated.union(*(audience.onlookers for audience in self.audiences.values()))

    @property
    def watching(self) -> int:
        return sum([audience.watching for audience in self.audiences.values()])

    def with_hand(self, hand: Hand) -> "Table":
        seats = [replace(seat, hand=hand) if seat.hand.id == hand.id else seat for seat in self.seats]
        return replace(self, seats=tuple(seats))

    def at(self, now: int) -> "Table":
        """Return the table with each ghost's line cut to the moves that it has made by `now`."""
        if self.hole.settled_at is not None:
            return self
        table, now = self, self.hole.time(now)
        for seat in self.seats:
            hand = seat.hand
            if seat.ghost and (hand.ended_at is None or now < hand.ended_at):
                made = 0 if self.hole.starts_at is None else bisect_right(hand.times, now - self.hole.starts_at)
                table = table.with_hand(hand.with_line(hand.moves[:made], hand.times[:made]))
        return table

    def merged(self, other: "Table") -> "Table":
        """Return the newer of two readings, with the newer presence and the longer of each line. A line only grows."""
        older, newer = (other, self) if other.revision < self.revision else (self, other)
        if older.presence_revision > newer.presence_revision:
            newer = replace(newer, audiences=older.audiences, presence_revision=older.presence_revision)
        known = {seat.hand.id: seat.hand for seat in older.seats}
        for seat in newer.seats:
            hand = known.get(seat.hand.id)
            if hand and not seat.ghost and len(hand.moves) > len(seat.hand.moves):
                newer = newer.with_hand(hand)
        return newer
