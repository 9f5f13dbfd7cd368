"""A picture is all that one viewer may see of a match at one moment. Messages are the difference between two.

Whole structs are compared, so a field that is added to a message is kept up to date with no further code.
"""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import asdict, replace

from games.core.protocol import outbound
from games.core.protocol.deadlines import next_hole_at, stalled_at
from games.core.protocol.door import NamedPlayer
from games.core.protocol.judge import Rejection
from games.core.protocol.outbound import Outbound, Since, State, Until
from games.core.protocol.sight import Sight, sight
from games.core.protocol.table import Phase, Seat, Table
from games.core.rules.cards import Card
from games.core.rules.deal import STOCK_CARDS
from games.core.rules.forecast import SPREAD_WITH_NO_STOCK, forecast, spread, with_no_stock
from games.core.rules.line import Line

_NO_HAND = outbound.Hand("", 0, 0, False, None, None, 0, 0, None, None, None)


class Picture(Struct, frozen=True, gc=False):
    setting: State  # with hands, stock and watching left blank, since they have lighter messages of their own
    hands: dict[int, outbound.Hand]  # by id, in the order of the seats
    stock: tuple[Card, ...]
    watching: int
    door: object  # what `with_knocks` depends on; when it changes, `state` is sent again
    source: object  # what the setting was made from


def picture(table: Table, viewer: int | None, present: int, now: int, before: Picture | None = None) -> Picture:
    """Make one viewer's picture of a table, which must be `table.at(now)`.

    `present` has a bit for each seat with a socket open, and `before` is the viewer's last picture.
    """
    seen = sight(table, viewer, now)
    hands = {}
    for seat, line in zip(table.seats, seen.lines, strict=True):
        # A racer who finishes may be allowed less of a blind line than they were already sent.
        sent = before.hands.get(seat.hand.id) if before and table.blind else None
        hands[seat.hand.id] = _hand(table, seat, max(line, sent.moves, key=len) if sent else line, seen)

    # A move in mid-hand changes none of these, and it is too frequent to make the setting again for each.
    phase = table.phase(now)
    host = table.host(now) if phase is Phase.LOBBY else None
    source = (table.revision, phase, host, present, replace(seen, lines=(), stock=()))
    setting = before.setting if before and before.source == source else _setting(table, viewer, present, seen, now)
    door = (table.door, table.connected_players) if table.door else None
    return Picture(setting, hands, seen.stock, table.watching, door, source)


def messages(before: Picture | None, after: Picture) -> list[Outbound]:
    """Return the messages that bring a viewer from one picture to the next. A new hand is sent only within `state`."""
    if before is None:
        return [state(after)]
    setting = after.setting
    news: list[Outbound] = [
        outbound.SeatNews(**asdict(hand), hole=setting.hole, stock=after.stock, seat=seat.seat)
        for seat, (hand_id, hand) in zip(setting.seats, after.hands.items(), strict=True)
        if before.hands.get(hand_id, hand) != hand
    ]
    if setting != before.setting or after.door != before.door or (after.stock != before.stock and not news):
        news.append(state(after))
    elif after.watching != before.watching:
        news.append(outbound.Watching(after.watching))
    if setting.you is not None and setting.rematch and setting.rematch != before.setting.rematch:
        news.append(outbound.RematchMade(setting.rematch))
    return news


def state(shown: Picture) -> State:
    pairs = zip(shown.setting.seats, shown.hands.values(), strict=True)
    seats = tuple(replace(seat, **asdict(hand)) for seat, hand in pairs)
    return replace(shown.setting, seats=seats, stock=shown.stock, watching=shown.watching)


def with_knocks(message: State, table: Table, player_id: int | None) -> State:
    """Add to a `state` message what this player may know of the club's knocks.

    That cannot be part of the picture, which all spectators share.
    """
    door = table.door
    if door is None:
        return message
    message = replace(message, knocking=door.is_knocking(player_id), claimed=player_id in door.claimed)
    if player_id not in door.may_answer or message.knocking:
        return message
    absent_guests = door.absent_guests(table.connected_players, {seat.player_id for seat in table.people})
    return replace(message, knocks=_named(door.knocks), places=_named(absent_guests))


def answer(shown: Picture, hand_id: int, rejection: Rejection | None) -> Outbound:
    """Return the reply to a move: an `Ack`, or a `Reject` if there is a rejection."""
    hand = asdict(shown.hands[hand_id])
    if rejection is None:
        return outbound.Ack(**hand, hole=shown.setting.hole, stock=shown.stock)
    return outbound.Reject(**hand, hole=shown.setting.hole, stock=shown.stock, reason=rejection)


def _named(players: Sequence[NamedPlayer]) -> tuple[outbound.Named, ...]:
    return tuple(outbound.Named(each.id, each.name) for each in players)


def _hand(table: Table, seat: Seat, line: Line, seen: Sight) -> outbound.Hand:
    hand = seat.hand
    position, done = hand.position, hand.done
    deals, left, stock_left = table.deals, position.left, position.stock_left
    stalled = None if seat.ghost else _until(stalled_at(table, hand))
    holes_to_come = table.holes - table.hole.number
    likely: float
    if done:
        likely, doubt = position.score, spread(deals, None, holes_to_come)
    elif not stock_left and line == hand.moves and len(seen.stock) == STOCK_CARDS:
        likely, doubt = with_no_stock(position), max(SPREAD_WITH_NO_STOCK, spread(deals, None, holes_to_come))
    else:
        likely, doubt = forecast(deals, left, stock_left), spread(deals, stock_left, holes_to_come)
    return outbound.Hand(
        moves=line,
        left=left,
        stock_left=stock_left,
        done=done,
        ending=hand.ending,
        score=position.score if done else None,
        forecast=likely,
        spread=doubt,
        time_ms=hand.time_ms if done else None,
        idle_ends_in_ms=stalled if table.seconds else None,
        may_be_ended_in_ms=None if table.seconds else stalled,
    )


def _setting(table: Table, viewer: int | None, present: int, seen: Sight, now: int) -> State:
    phase, hole, host = table.phase(now), table.hole, table.host(now)
    is_running = phase in (Phase.COUNTDOWN, Phase.RACING)
    starts_at = hole.starts_at if is_running else next_hole_at(table)
    return State(
        phase=phase,
        you=viewer,
        host=host.number if host else None,
        kind=table.played_as,
        allows=table.allows,
        rule=table.rule,
        boards="blind" if table.blind else "live",
        rated=table.rated,
        size=table.size,
        most_seats=table.most_seats,
        edition=table.edition,
        club=table.club_code,
        invite=table.invitation if any(seat.may_invite and seat.number == viewer for seat in table.seats) else None,
        hole=hole.number,
        holes=table.holes,
        starts_in_ms=0 if starts_at is None else Until(starts_at),
        ends_in_ms=_until(hole.ends_at) if is_running else None,
        elapsed_ms=Since(starts_at) if is_running and starts_at is not None else 0,
        deal=seen.deal_number,
        fits=table.rule.fits,
        columns=seen.columns,
        waste=seen.waste,
        stock=(),
        watching=0,
        rematch=table.rematch,
        seats=tuple(_seat(table, seat, viewer, present) for seat in table.seats),
        knocks=(),
        places=(),
        knocking=False,
        claimed=False,
    )


def _seat(table: Table, seat: Seat, viewer: int | None, present: int) -> outbound.Seat:
    nametag = table.nametag(seat, viewer)
    return outbound.Seat(
        **asdict(_NO_HAND),
        seat=seat.number,
        name=nametag.name,
        face=nametag.face,
        guest=nametag.guest,
        friend=nametag.friend,
        deleted=nametag.deleted,
        bot=seat.bot,
        ghost=seat.ghost,
        ready=seat.ready,
        connected=seat.ghost or bool(present >> seat.number & 1),
        total=seat.total,
        place=seat.place,
        wins=table.wins(seat),
        head_start=seat.head_start,
        wants_rematch=seat.wants_rematch,
    )


def _until(moment: int | None) -> Until | None:
    return None if moment is None else Until(moment)
