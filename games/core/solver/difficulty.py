"""A difficulty is one choice that stands for a rule and a quality of deals."""

from enum import StrEnum

from games.core.rules.rule import Rule
from games.core.solver.dealer import Quality
from games.core.words import gettext_noop


class Difficulty(StrEnum):
    RELAXED = "relaxed"
    STANDARD = "standard"
    EXPERT = "expert"

    @classmethod
    def of(cls, rule: Rule, quality: Quality) -> "Difficulty | None":
        """Return the difficulty that stands for this rule and quality, or None if they were chosen one by one."""
        return next((each for each in cls if (each.rule, each.quality) == (rule, quality)), None)

    @property
    def rule(self) -> Rule:
        return Rule.WRAP if self is Difficulty.RELAXED else Rule.STANDARD

    @property
    def quality(self) -> Quality:
        return _QUALITIES[self]

    @property
    def label(self) -> str:
        return _LABELS[self]


_QUALITIES = {
    Difficulty.RELAXED: Quality.EASY,
    Difficulty.STANDARD: Quality.FRIENDLY,
    Difficulty.EXPERT: Quality.WINNABLE,
}
_LABELS = {
    Difficulty.RELAXED: gettext_noop("Relaxed"),
    Difficulty.STANDARD: gettext_noop("Standard"),
    Difficulty.EXPERT: gettext_noop("Expert"),
}
