"""A room is one match as one process shows it: the latest table, and what each socket has been sent. It does no I/O."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec.structs import replace

from games.live.topic import Socket
from games.protocol import pictures
from games.protocol.judge import Rejection
from games.protocol.outbound import Outbound, SeatNews
from games.protocol.pictures import Picture
from games.protocol.table import Audience, Table


class Letter(NamedTuple):
    sockets: Collection[Socket]
    message: Outbound


class Mover(NamedTuple):
    """A socket that is owed the answer to a move."""

    socket: Socket
    rejection: Rejection | None


@dataclass(slots=True)
class _Viewpoint:
    """The sockets that see the match from one seat, or from none. Each message is made once for them all."""

    sockets: set[Socket] = field(default_factory=set)
    shown: Picture | None = None


class Room:
    def __init__(self, table: Table, process: str) -> None:
        self.table = table
        self.audience: Audience | None = None  # this process's, as of the last letters or the last to leave
        self._process = process
        self._viewpoints: dict[int | None, _Viewpoint] = {}  # by seat
        self._newcomers: set[Socket] = set()
        self._seated_at = table.revision

    def admit(self, socket: Socket) -> None:
        """The socket gets its `state` with the next letters."""
        self._newcomers.add(socket)

    def release(self, socket: Socket) -> None:
        self._newcomers.discard(socket)
        for viewpoint in self._viewpoints.values():
            viewpoint.sockets.discard(socket)
        self._count()

    def letters(self, reading: Table, now: int, mover: Mover | None = None) -> list[Letter]:
        """Take in a reading, which may be old. Gives what is new to each socket, with the answer to a move first."""
        self.table = self.table.merged(reading)
        table = self.table.at(now)
        newcomers = self._seat_sockets()
        present = table.present(but=self._process) | (self.audience.seats if self.audience else 0)

        answers, letters = [], []
        for viewer, viewpoint in self._viewpoints.items():
            before, greeted = viewpoint.shown, viewpoint.sockets & newcomers
            if before and greeted:
                # Made afresh: a name can change with no new revision, once the match has finished.
                before = replace(before, source=None)
            after = viewpoint.shown = pictures.picture(table, viewer, present, now, before)
            settled = viewpoint.sockets - newcomers if newcomers else viewpoint.sockets
            answered = None
            if mover and mover.socket in viewpoint.sockets and (seat := table.seat_of(mover.socket.player_id)):
                answered = mover.socket
                answers.append(Letter([answered], pictures.answer(after, seat.hand.id, mover.rejection)))
            if settled:
                letters += _addressed(pictures.messages(before, after), settled, viewer, answered)
            if greeted:
                letters.append(Letter(greeted, pictures.state(after)))
        return answers + letters

    def _seat_sockets(self) -> set[Socket]:
        """Put each socket at the seat that its player now has. Gives those that are new to their viewpoint."""
        if not self._newcomers and self._seated_at == self.table.revision:
            return set()
        seats: dict[int | None, int] = {seat.player_id: seat.number for seat in self.table.people}
        moved, self._newcomers = self._newcomers, set()
        if self._seated_at != self.table.revision:
            self._seated_at = self.table.revision
            for viewer, viewpoint in self._viewpoints.items():
                misplaced = {socket for socket in viewpoint.sockets if seats.get(socket.player_id) != viewer}
                viewpoint.sockets -= misplaced
                moved |= misplaced
        self._count()  # A viewpoint that has been left is forgotten, with the lines that it was sent.
        for socket in moved:
            self._viewpoints.setdefault(seats.get(socket.player_id), _Viewpoint()).sockets.add(socket)
        self._count()
        return moved

    def _count(self) -> None:
        self._viewpoints = {viewer: each for viewer, each in self._viewpoints.items() if each.sockets}
        seats = sum(1 << viewer for viewer in self._viewpoints if viewer is not None)
        watching = len(self._viewpoints[None].sockets) if None in self._viewpoints else 0
        self.audience = Audience(seats, watching) if self._viewpoints else None


def _addressed(
    messages: list[Outbound], sockets: set[Socket], viewer: int | None, answered: Socket | None
) -> list[Letter]:
    """The socket that was answered has had its own hand in that answer."""
    letters = []
    for message in messages:
        is_own_hand = isinstance(message, SeatNews) and message.seat == viewer
        readers = [socket for socket in sockets if socket is not answered] if is_own_hand else list(sockets)
        if readers:
            letters.append(Letter(readers, message))
    return letters
