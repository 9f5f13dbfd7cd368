"""A line is all of a hand's moves so far: "3d51"."""

Move = str
Line = str

PLAYS = "1234567"
DRAW = "d"
UNDO = "u"


def without_undos(line: Line) -> Line:
    """Return the moves that no undo has taken back. An undo with nothing to take back is ignored."""
    if UNDO not in line:
        return line
    standing: list[Move] = []
    for move in line:
        if move != UNDO:
            standing.append(move)
        elif standing:
            standing.pop()
    return "".join(standing)


def was_helped(line: Line, helped_at: int | None) -> bool:
    return helped_at is not None or UNDO in line


def before_help(line: Line, helped_at: int | None) -> Line:
    """Return the moves that were made before the first undo, and before any other help came after `helped_at` moves."""
    return line[:helped_at].partition(UNDO)[0]


def through_draw(line: Line, draws: int) -> Line:
    """Return the line up to and including that many draws, or all of it if it has fewer."""
    end = 0
    for _ in range(draws):
        end = line.find(DRAW, end) + 1
        if end == 0:
            return line
    return line[:end]


def first_run(line: Line) -> Line:
    """Return the moves that a line makes before its first draw."""
    return line.partition(DRAW)[0]


def longest_run(line: Line) -> int:
    """Return the most cards that a line plays without a draw between them."""
    return max(map(len, without_undos(line).split(DRAW)))
