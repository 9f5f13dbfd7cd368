"""A room is one match as one process shows it: the latest table, and what each socket has been sent. It does no I/O."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec.structs import replace

from games.core.protocol import pictures
from games.core.protocol.judge import Rejection
from games.core.protocol.outbound import Outbound, SeatNews, State
from games.core.protocol.pictures import Picture
from games.core.protocol.table import Audience, Phase, Table
from games.live.topic import Socket


class Delivery(NamedTuple):
    sockets: Collection[Socket]
    message: Outbound


class Mover(NamedTuple):
    """A mover is a socket that is owed the answer to a move."""

    socket: Socket
    rejection: Rejection | None


@dataclass(slots=True)
class _Viewpoint:
    """A viewpoint holds the sockets that see the match from one seat, or from none.

    Each message is made once for them all.
    """

    sockets: set[Socket] = field(default_factory=set)
    shown: Picture | None = None


class Room:
    def __init__(self, table: Table, process: str) -> None:
        self.table = table
        self.audience: Audience | None = None  # this process's, as of the last deliveries or `release`
        self._process = process
        self._viewpoints: dict[int | None, _Viewpoint] = {}  # by seat
        self._newcomers: set[Socket] = set()
        self._seated_revision = table.revision

    @property
    def has_watchers(self) -> bool:
        return None in self._viewpoints

    def admit(self, socket: Socket) -> None:
        """Add a socket. It gets its `state` with the next deliveries."""
        self._newcomers.add(socket)

    def release(self, socket: Socket) -> None:
        self._newcomers.discard(socket)
        for viewpoint in self._viewpoints.values():
            viewpoint.sockets.discard(socket)
        self._update_audience()

    def deliveries(self, reading: Table, now: int, mover: Mover | None = None) -> list[Delivery]:
        """Take in a reading, which may be old, and return what is new to each socket. The answer to a move is first."""
        door, self.table = self.table.door, self.table.merged(reading)
        if self.table.door != door:
            self._update_audience()
        table = self.table.at(now)
        newcomers = self._seat_sockets()
        present = table.present(but=self._process) | (self.audience.seats if self.audience else 0)

        answers, deliveries = [], []
        for viewer, viewpoint in self._viewpoints.items():
            before, arrived = viewpoint.shown, viewpoint.sockets & newcomers
            if before and arrived:
                # The picture is made afresh, since a name can change with no new revision once the match has finished.
                before = replace(before, source=None)
            after = viewpoint.shown = pictures.picture(table, viewer, present, now, before)
            existing = viewpoint.sockets - newcomers if newcomers else viewpoint.sockets
            answered = None
            if mover and mover.socket in viewpoint.sockets and (seat := table.seat_of(mover.socket.player_id)):
                answered = mover.socket
                answers.append(Delivery([answered], pictures.answer(after, seat.hand.id, mover.rejection)))
            if existing:
                deliveries += _deliveries_of(pictures.messages(before, after), existing, viewer, answered)
            if arrived:
                deliveries.append(Delivery(arrived, pictures.state(after)))
        if table.door or (table.invitation and self.has_watchers):
            deliveries = [each for delivery in deliveries for each in _by_player(delivery, table)]
        return answers + deliveries

    def reaction_recipients(self, now: int) -> list[Socket]:
        """List the sockets that may be sent a reaction.

        Whoever is still playing a rated hand gets none, since it could be a hint or put them off.
        """
        table = self.table
        is_at_stake = table.rated and table.phase(now) is Phase.RACING
        playing = {seat.number for seat in table.people if is_at_stake and not seat.hand.done}
        allowed = [viewpoint for viewer, viewpoint in self._viewpoints.items() if viewer not in playing]
        return [socket for viewpoint in allowed for socket in viewpoint.sockets]

    def _seat_sockets(self) -> set[Socket]:
        """Put each socket at the seat that its player now has, and return those that are new to their viewpoint."""
        if not self._newcomers and self._seated_revision == self.table.revision:
            return set()
        seats: dict[int | None, int] = {seat.player_id: seat.number for seat in self.table.people}
        moved, self._newcomers = self._newcomers, set()
        if self._seated_revision != self.table.revision:
            self._seated_revision = self.table.revision
            for viewer, viewpoint in self._viewpoints.items():
                misplaced = {socket for socket in viewpoint.sockets if seats.get(socket.player_id) != viewer}
                viewpoint.sockets -= misplaced
                moved |= misplaced
        self._update_audience()  # A viewpoint that has been left is forgotten, with the lines that it was sent.
        for socket in moved:
            self._viewpoints.setdefault(seats.get(socket.player_id), _Viewpoint()).sockets.add(socket)
        self._update_audience()
        return moved

    def _update_audience(self) -> None:
        """Forget the viewpoints that have no socket, and count who is here."""
        self._viewpoints = {viewer: each for viewer, each in self._viewpoints.items() if each.sockets}
        seats = sum(1 << viewer for viewer in self._viewpoints if viewer is not None)
        watchers = self._viewpoints[None].sockets if None in self._viewpoints else set()
        self.audience = Audience(seats, len(watchers), self._onlookers(watchers)) if self._viewpoints else None

    def _onlookers(self, watchers: set[Socket]) -> tuple[int, ...]:
        """Return the ids of the club's guests who are watching, but only while somebody knocks."""
        if self.table.door is None:
            return ()
        players = {socket.player_id for socket in watchers}
        return tuple(guest.player_id for guest in self.table.door.guests if guest.player_id in players)


def _by_player(delivery: Delivery, table: Table) -> list[Delivery]:
    """Split the delivery of a `state`, so that each socket gets what its player may know of the club.

    That is its knocks and, for a member who is only watching, the invitation as it was when they connected.
    """
    if not isinstance(delivery.message, State):
        return [delivery]
    alike: dict[tuple[object, bool], list[Socket]] = {}
    for socket in delivery.sockets:
        role = table.door.role_of(socket.player_id) if table.door else None
        alike.setdefault((role, socket.invitation == table.invitation), []).append(socket)
    deliveries = []
    for (_, may_invite), sockets in alike.items():
        message = pictures.with_knocks(delivery.message, table, sockets[0].player_id)
        if may_invite and message.you is None:
            message = replace(message, invite=table.invitation)
        deliveries.append(Delivery(sockets, message))
    return deliveries


def _deliveries_of(
    messages: list[Outbound], sockets: set[Socket], viewer: int | None, answered: Socket | None
) -> list[Delivery]:
    """Address the messages of one viewpoint to its sockets.

    The socket that was answered is not sent its own hand, which it has had in that answer.
    """
    deliveries = []
    for message in messages:
        is_own_hand = isinstance(message, SeatNews) and message.seat == viewer
        readers = [socket for socket in sockets if socket is not answered] if is_own_hand else list(sockets)
        if readers:
            deliveries.append(Delivery(readers, message))
    return deliveries
