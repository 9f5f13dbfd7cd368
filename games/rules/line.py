"""A line is all of a hand's moves so far: "3d51"."""

Move = str
Line = str

PLAYS = "1234567"
DRAW = "d"
UNDO = "u"


def without_undos(line: Line) -> Line:
    """The moves that still stand. An undo with nothing to take back is ignored."""
    if UNDO not in line:
        return line
    standing: list[Move] = []
    for move in line:
        if move != UNDO:
            standing.append(move)
        elif standing:
            standing.pop()
    return "".join(standing)


def through_draw(line: Line, draws: int) -> Line:
    """The line up to and including that draw, or all of it if it has fewer."""
    end = 0
    for _ in range(draws):
        end = line.find(DRAW, end) + 1
        if end == 0:
            return line
    return line[:end]


def first_run(line: Line) -> Line:
    """The cards that it plays before its first draw."""
    return line.partition(DRAW)[0]


def longest_run(line: Line) -> int:
    """The most cards played without a draw between them."""
    return max(map(len, without_undos(line).split(DRAW)))
