"""Twelve courses have names, and climb from Relaxed to Expert. Those after them go round the last six again."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from games.core.course.goals import Aim
from games.core.rules.rule import Rule
from games.core.solver.bots import Level
from games.core.words import gettext_noop

LAST_COURSE = 9_999
REPEATED = 6
# This is how much easier than its course each hole is. A course begins gently, and has a rest before its hardest hole.
EASIER_BY = (1.3, 1.15, 1.0, 0.85, 1.2, 1.0, 0.85, 1.1, 0.7)
_RULES = {"w": Rule.WRAP, "q": Rule.QUEENS, "s": Rule.STANDARD}


class Chances(NamedTuple):
    """These are the shares of their tries in which the casual player should earn each of a hole's stars."""

    par: float
    clear: float
    feat: float


class HolePlan(NamedTuple):
    rule: Rule
    feat: Aim
    chances: Chances
    bot: Level


@dataclass(frozen=True)
class Course:
    number: int
    scene: str  # It names the course's palette and its landmark.
    name: str
    character: str
    rules: str  # This has the first letter of each hole's rule.
    feats: str  # This has the aim of each hole's third goal.
    chances: Chances
    bot: Level

    @property
    def is_named(self) -> bool:
        return self.number <= len(NAMED)

    @property
    def path(self) -> str:
        return f"/course/{self.number}/"

    @property
    def following(self) -> "Course | None":
        return course_numbered(self.number + 1) if self.number < LAST_COURSE else None

    def plan(self, hole: int) -> HolePlan:
        chances = Chances(*(_eased(chance, EASIER_BY[hole - 1]) for chance in self.chances))
        return HolePlan(_RULES[self.rules[hole - 1]], Aim(self.feats.split()[hole - 1]), chances, self.bot)


NAMED = (
    Course(
        number=1,
        scene="windmill",
        name=gettext_noop("Windmill Meadow"),
        character=gettext_noop("Wide, gentle holes to begin on."),
        rules="wwwwwwwww",
        feats="run columns runs kings clear start run aces clear",
        chances=Chances(0.9, 0.7, 0.55),
        bot=Level.ROOKIE,
    ),
    Course(
        number=2,
        scene="lighthouse",
        name=gettext_noop("Gull Point"),
        character=gettext_noop("The wind is behind you. Go for long runs."),
        rules="wwwqwwqww",
        feats="run runs run columns run clear runs start run",
        chances=Chances(0.85, 0.55, 0.4),
        bot=Level.ROOKIE,
    ),
    Course(
        number=3,
        scene="cabin",
        name=gettext_noop("Maple Wood"),
        character=gettext_noop("Fell the columns, one by one."),
        rules="wqwqqwqwq",
        feats="columns run columns aces columns runs columns clear columns",
        chances=Chances(0.8, 0.45, 0.4),
        bot=Level.ROOKIE,
    ),
    Course(
        number=4,
        scene="balloon",
        name=gettext_noop("Sunrise Park"),
        character=gettext_noop("An early start is everything here."),
        rules="qqwqsqqws",
        feats="start columns start run start queens start runs clear",
        chances=Chances(0.75, 0.38, 0.38),
        bot=Level.ROOKIE,
    ),
    Course(
        number=5,
        scene="castle",
        name=gettext_noop("Castle Heath"),
        character=gettext_noop("Kings and Queens stand in your way."),
        rules="sqssqssqs",
        feats="kings queens run kings columns queens kings start kings",
        chances=Chances(0.7, 0.32, 0.35),
        bot=Level.REGULAR,
    ),
    Course(
        number=6,
        scene="lantern",
        name=gettext_noop("Lantern Lake"),
        character=gettext_noop("Be home before dark, with draws to spare."),
        rules="swsqsswqs",
        feats="start clear columns clear aces run clear kings clear",
        chances=Chances(0.65, 0.28, 0.3),
        bot=Level.REGULAR,
    ),
    Course(
        number=7,
        scene="mesa",
        name=gettext_noop("Red Dunes"),
        character=gettext_noop("Dry spells, and then one huge run."),
        rules="sssqsssqs",
        feats="run start run runs run kings run columns run",
        chances=Chances(0.55, 0.22, 0.22),
        bot=Level.REGULAR,
    ),
    Course(
        number=8,
        scene="pagoda",
        name=gettext_noop("Blossom Hill"),
        character=gettext_noop("Pick the Aces before they fall."),
        rules="qsqssqsqs",
        feats="aces runs aces columns aces queens aces run aces",
        chances=Chances(0.5, 0.18, 0.2),
        bot=Level.REGULAR,
    ),
    Course(
        number=9,
        scene="boat",
        name=gettext_noop("Palm Lagoon"),
        character=gettext_noop("It looks easy. Catch wave after wave."),
        rules="wwwwwwwww",
        feats="runs run runs start runs clear runs columns runs",
        chances=Chances(0.45, 0.14, 0.18),
        bot=Level.REGULAR,
    ),
    Course(
        number=10,
        scene="stones",
        name=gettext_noop("Misty Glen"),
        character=gettext_noop("The rule changes on every hole."),
        rules="swqsqwsqs",
        feats="columns run kings start aces runs queens run clear",
        chances=Chances(0.4, 0.1, 0.15),
        bot=Level.PRO,
    ),
    Course(
        number=11,
        scene="peak",
        name=gettext_noop("Frost Peak"),
        character=gettext_noop("Steep and narrow. Every card counts."),
        rules="sssssqsss",
        feats="start columns kings columns run start aces columns clear",
        chances=Chances(0.35, 0.06, 0.12),
        bot=Level.PRO,
    ),
    Course(
        number=12,
        scene="moon",
        name=gettext_noop("Moonlight Links"),
        character=gettext_noop("The championship. Every star can be won."),
        rules="sssssssss",
        feats="run kings columns runs start aces queens run clear",
        chances=Chances(0.3, 0.02, 0.08),
        bot=Level.PRO,
    ),
)


def course_numbered(number: int) -> Course:
    if number <= len(NAMED):
        return NAMED[number - 1]
    return replace(NAMED[-REPEATED:][(number - len(NAMED) - 1) % REPEATED], number=number)


def _eased(chance: float, factor: float) -> float:
    """Multiply the odds of a chance by the square of a factor, which keeps it between 0 and 1."""
    odds = chance / (1 - chance) * factor**2
    return odds / (1 + odds)
