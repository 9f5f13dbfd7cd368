"""A tier is a range of handicaps, with a medal."""

from enum import StrEnum

from games.core.words import gettext_noop


class Tier(StrEnum):
    """The tiers are in order from the lowest. Each is 1.5 cards wide, which is twice the margin of 20 hands."""

    BRONZE = "bronze"
    SILVER = "silver"
    GOLD = "gold"
    SCRATCH = "scratch"

    @classmethod
    def of(cls, handicap: float | None) -> "Tier | None":
        """Return the best tier that a handicap reaches, or None if it reaches none."""
        return next((tier for tier in reversed(cls) if handicap is not None and handicap <= tier.limit), None)

    @classmethod
    def above(cls, handicap: float) -> "Tier | None":
        """Return the lowest tier that a handicap has yet to reach, or None at the top."""
        return next((tier for tier in cls if handicap > tier.limit), None)

    @classmethod
    def best_of(cls, *codes: str | None) -> "Tier | None":
        return next((tier for tier in reversed(cls) if tier in codes), None)

    @property
    def limit(self) -> float:
        """Return the highest handicap that is in the tier."""
        return _LIMITS[self]

    @property
    def label(self) -> str:
        return _LABELS[self]


_LIMITS = {Tier.BRONZE: 5.0, Tier.SILVER: 3.5, Tier.GOLD: 2.0, Tier.SCRATCH: 0.5}
_LABELS = {
    Tier.BRONZE: gettext_noop("Bronze"),
    Tier.SILVER: gettext_noop("Silver"),
    Tier.GOLD: gettext_noop("Gold"),
    Tier.SCRATCH: gettext_noop("Scratch"),
}
