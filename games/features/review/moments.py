"""Find the moments of a hand that its review shows, and put the one that mattered most first."""

from dataclasses import dataclass
from enum import StrEnum

from games.core.rules.line import DRAW, Line
from games.core.solver.review import Drop

SHORTEST_RUN_TO_PRAISE = 3


class MomentType(StrEnum):
    MISTAKE = "mistake"
    BAD_LUCK = "bad_luck"
    EARLY_END = "early_end"
    BEST_RUN = "best_run"


@dataclass(frozen=True)
class Moment:
    type: MomentType
    at: int  # how many moves had been made
    before: int  # the best score in reach
    after: int
    drop: Drop | None = None

    @property
    def cost(self) -> int:
        return self.after - self.before

    @property
    def cards_lost(self) -> int:
        """Return how many more cards had to stay in the columns. The rest of the cost is in draws to spare."""
        return max(self.after, 0) - max(self.before, 0)

    @property
    def loses_the_clear(self) -> bool:
        return self.before <= 0 < self.after


def moments_of(line: Line, score: int, reach: list[int], drops: list[Drop]) -> list[Moment]:
    """Return a hand's moments, of which there is at least one. Their costs add up to its distance from the best score.

    A clear leads with its best run. Any other hand leads with the choice that cost it most, or else with its worst
    luck.
    """
    setbacks = [
        Moment(
            MomentType.MISTAKE if drop.is_mistake else MomentType.BAD_LUCK,
            drop.at,
            reach[drop.at],
            reach[drop.at + 1],
            drop,
        )
        for drop in drops
    ]
    if score > reach[-1]:
        setbacks.append(Moment(MomentType.EARLY_END, len(line), reach[-1], score))
    setbacks.sort(key=_weight, reverse=True)

    run = max(line.split(DRAW), key=len)
    at = (DRAW + line + DRAW).index(DRAW + run + DRAW)
    best_run = Moment(MomentType.BEST_RUN, at, reach[at], reach[at])
    if score <= 0 or score == reach[0]:
        return [best_run, *setbacks]
    return [*setbacks, best_run] if len(run) >= SHORTEST_RUN_TO_PRAISE else setbacks


def _weight(moment: Moment) -> tuple[bool, bool, int, int, float]:
    was_a_choice = moment.type is not MomentType.BAD_LUCK
    return moment.cost > 0, was_a_choice, moment.cards_lost, moment.cost, moment.drop.gain if moment.drop else 0


def cost_of(moments: list[Moment], moment_type: MomentType) -> int:
    return sum(moment.cost for moment in moments if moment.type is moment_type)
