"""Work out what a result leads with: where the race was decided, and the viewer's par and personal bests."""

from dataclasses import dataclass
from itertools import accumulate

from games.core.rules import story
from games.core.solver.casual import par
from games.features.race.queries.bests import personal_bests
from games.features.race.queries.result import Row, Summary
from games.matches.access import Visit
from games.matches.played import Racer


@dataclass(frozen=True)
class Decision:
    racer: Racer
    step: int  # the draw or, counting from 0, the hole
    run: int  # the cards played on that draw


@dataclass(frozen=True)
class Par:
    """This is the viewer's score beside what a casual player makes of the same deals."""

    par: int
    over: int
    is_one_hole: bool

    @property
    def under(self) -> int:
        return -self.over


@dataclass(frozen=True)
class Story:
    courses: dict[int, list[int]]  # by colour, each score at each step, less any head start; the leader first
    is_by_hole: bool
    decision: Decision | None
    bests: dict[str, int]
    par: Par | None


def tell(visit: Visit, summary: Summary) -> Story:
    """Return the story of a result: hole by hole for a finished round, or else draw by draw on the last hole to end."""
    is_over = visit.match.finished_at is not None
    is_by_hole = is_over and len(summary.holes) > 1
    rows = summary.side_by_side
    courses = [_course(row, is_by_hole=is_by_hole, is_over=is_over) for row in rows]
    lead = story.deciding_lead(courses) if is_over and len(rows) > 1 else None
    decision = None
    if lead:
        played = dict(enumerate(story.runs(rows[lead.racer].last_hand.moves)))
        decision = Decision(rows[lead.racer].racer, lead.step, 0 if is_by_hole else played.get(lead.step, 0))
    return Story(
        courses={row.racer.colour: course for row, course in zip(rows, courses, strict=True)},
        is_by_hole=is_by_hole,
        decision=decision,
        bests=personal_bests(visit) if is_over and summary.yours else {},
        par=_against_par(summary),
    )


def _against_par(summary: Summary) -> Par | None:
    if summary.yours is None:
        return None
    total = sum(par(hole.opening.deal, hole.rule) for hole in summary.holes)
    return Par(total, summary.yours.racer.total - total, is_one_hole=len(summary.holes) == 1)


def _course(row: Row, *, is_by_hole: bool, is_over: bool) -> list[int]:
    head_start = row.racer.head_start if is_over else 0
    if is_by_hole:
        return [total - head_start for total in accumulate(hand.score for hand in row.hands)]
    return story.scores_by_draw(row.last_hand.moves, head_start)
