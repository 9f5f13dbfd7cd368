"""The terms from which every match is made."""

from dataclasses import dataclass

from games.core.rules.line import Line
from games.core.rules.rule import Rule
from games.core.solver.dealer import Quality
from games.matches.ways import FRIENDS, WAYS
from games.matches.ways.way import Way
from games.models import Match

FRIENDS_SECONDS, RATED_SECONDS = 600, 180


@dataclass(frozen=True)
class Terms:
    way: Way = FRIENDS
    rule: Rule = Rule.STANDARD
    seats: int = 2
    seconds: int = FRIENDS_SECONDS
    holes: int = 1
    deal: int | None = None  # the first hole's deal number, if somebody chose it
    quality: Quality = Quality.FRIENDLY
    blind: bool = False
    private: bool = False
    rated: bool = False
    head_start: bool = False
    lesson: str = ""
    given_line: Line = ""  # the line from which a retry begins

    @classmethod
    def again(cls, match: Match) -> "Terms":
        """Return the terms for a rematch, in which the same players race once more on new deals."""
        way = WAYS[match.kind]
        return cls(
            way=WAYS[way.rematch_as or way.name],
            rule=Rule(match.rule),
            seats=match.size,
            seconds=match.seconds,
            holes=match.hole_count,
            quality=Quality(match.quality),
            blind=match.blind,
            private=match.private,
            rated=match.rated or match.capped,
            head_start=match.head_start,
        )
