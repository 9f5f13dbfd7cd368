"""Compare a line that was sent with the one that is stored."""

from enum import StrEnum
from typing import NamedTuple

from games.core.protocol.deadlines import deadline
from games.core.protocol.table import Hand, Phase, Table
from games.core.rules.line import UNDO, Line
from games.core.rules.position import IllegalMove, Position


class Rejection(StrEnum):
    ILLEGAL = "illegal"
    CONFLICT = "conflict"
    NOT_PLAYING = "not_playing"


class Verdict(NamedTuple):
    hand: Hand  # as it should now be stored
    rejection: Rejection | None = None


def judge(table: Table, hand: Hand, hole: int, line: Line, now: int) -> Verdict:
    start, now = table.hole.starts_at, table.hole.time(now)
    if hole != table.hole.number or start is None or now < start:
        return Verdict(hand, Rejection.NOT_PLAYING)
    if hand.moves.startswith(line):
        return Verdict(hand)
    if table.phase(now) is not Phase.RACING or hand.done or now >= deadline(table, hand).at:
        return Verdict(hand, Rejection.NOT_PLAYING)
    # A second draw is always legal, so a resend is told from a new move by the whole line.
    if not line.startswith(hand.moves):
        return Verdict(hand, Rejection.CONFLICT)

    # The legal start of a refused line stands. Otherwise a refusal would be a free way to test the next stock card.
    position, legal = _play_while_legal(table, hand, line)
    time = max(now - start, hand.times[-1] if hand.times else 0)
    times = hand.times + (time,) * (legal - len(hand.moves))
    extended = Hand(hand.id, line[:legal], times, position) if legal > len(hand.moves) else hand
    return Verdict(extended, None if legal == len(line) else Rejection.ILLEGAL)


def _play_while_legal(table: Table, hand: Hand, line: Line) -> tuple[Position, int]:
    """Play a line's new moves until one is illegal. Return the position reached and the length of the legal part."""
    position = hand.position
    for index in range(len(hand.moves), len(line)):
        move = line[index]
        if move == UNDO:
            undoable_moves = index - 2 * line.count(UNDO, 0, index)
            if not table.allows.help or undoable_moves == 0 or position.is_over:
                return position, index
            position = Position.reached(position.deal, position.rule, line[: index + 1])
            continue
        try:
            position = position.after(move)
        except IllegalMove:
            return position, index
    return position, len(line)
