"""Work out what a result tells of a race: how each hand went, the moment that mattered, and the viewer's bests."""

from dataclasses import dataclass
from itertools import accumulate

from games.core.rules import story
from games.core.rules.deal import COLUMN_CARDS
from games.features.race.queries.bests import personal_bests
from games.features.race.queries.result import Row, Summary
from games.matches.access import Visit
from games.matches.played import Racer

LEADERS_DRAWN = 3
SHORTEST_NOTABLE_RUN = 3


@dataclass(frozen=True)
class Moment:
    racer: Racer
    step: int  # the draw or, counting from 0, the hole
    run: int  # the cards played on that draw


@dataclass(frozen=True)
class Path:
    racer: Racer
    scores: list[int]  # before the first move and then at each step, less any head start


@dataclass(frozen=True)
class Story:
    paths: list[Path]  # of the first few racers and the viewer, the best first
    is_by_hole: bool
    decision: Moment | None  # where the winner took the lead for good
    moment: Moment | None  # the decision or, with none, the featured hand's best run
    bests: dict[str, int]


def tell(visit: Visit, summary: Summary) -> Story:
    """Return the story of a result: hole by hole for a finished round, or else draw by draw on the last hole to end."""
    is_over = visit.match.finished_at is not None
    is_by_hole = is_over and len(summary.holes) > 1
    rows = summary.side_by_side
    scores = [_scores(row, is_by_hole=is_by_hole, is_over=is_over) for row in rows]
    lead = story.deciding_lead([each[1:] for each in scores]) if summary.is_final and len(rows) > 1 else None
    decision = None
    if lead:
        played = dict(enumerate(rows[lead.racer].last_hand.runs))
        decision = Moment(rows[lead.racer].racer, lead.step, 0 if is_by_hole else played.get(lead.step, 0))
    drawn = [
        Path(row.racer, scores[index]) for index, row in enumerate(rows) if index < LEADERS_DRAWN or row.racer.yours
    ]
    return Story(
        paths=sorted(drawn, key=lambda path: path.scores[-1]),
        is_by_hole=is_by_hole,
        decision=decision,
        moment=decision or _best_run(summary.yours if len(rows) > 1 else summary.featured),
        bests=personal_bests(visit) if is_over and summary.yours else {},
    )


def _best_run(row: Row | None) -> Moment | None:
    if row is None or (longest := max(row.last_hand.runs)) < SHORTEST_NOTABLE_RUN:
        return None
    return Moment(row.racer, row.last_hand.runs.index(longest), longest)


def _scores(row: Row, *, is_by_hole: bool, is_over: bool) -> list[int]:
    head_start = row.racer.head_start if is_over else 0
    if is_by_hole:
        return list(accumulate((hand.score for hand in row.hands), initial=-head_start))
    return [COLUMN_CARDS - head_start, *story.scores_by_draw(row.last_hand.moves, head_start)]
