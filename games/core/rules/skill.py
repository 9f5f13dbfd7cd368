"""A race updates the estimate of each racer's skill."""

import math
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from openskill.models import BradleyTerryFull

_model = BradleyTerryFull()  # PlackettLuce mishandles ties.


class Skill(NamedTuple):
    mu: float
    sigma: float


def after_race(skills: Sequence[Skill], places: Sequence[int]) -> list[Skill]:
    """Return each racer's new skill, as the mean of a duel with each rival.

    So a race of any size weighs as much as one duel. The model by itself would add the duels up.
    """
    racers = list(zip(skills, places, strict=True))
    after = []
    for index, (skill, place) in enumerate(racers):
        rivals = racers[:index] + racers[index + 1 :]
        duels = [_after_duel(skill, rival, [place, rivals_place]) for rival, rivals_place in rivals]
        after.append(Skill(fmean(duel.mu for duel in duels), math.sqrt(fmean(duel.sigma**2 for duel in duels))))
    return after


def _after_duel(skill: Skill, rival: Skill, places: list[float]) -> Skill:
    (own,), _ = _model.rate([[_model.rating(*skill)], [_model.rating(*rival)]], ranks=places)
    return Skill(own.mu, own.sigma)
