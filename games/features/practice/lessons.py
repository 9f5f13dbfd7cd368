"""The lessons are the guided first hand and six tips, each with a position. All use the standard rule."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from django.utils.translation import gettext_lazy as _

from games.core.rules.deal import Deal
from games.core.rules.line import DRAW, Line, Move
from games.core.rules.position import Position
from games.core.rules.rule import Rule
from games.core.solver.habits import Habit

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


def opening_cards(number: int) -> dict[str, Any]:
    deal = Deal.numbered(number)
    return {"columns": deal.columns, "waste": deal.waste, "stock": []}


def opening(number: int) -> Position:
    return Position.opening(Deal.numbered(number), Rule.STANDARD)


def _prompt(move: Move) -> "StrOrPromise":
    return _("Tap the stock to draw.") if move == DRAW else _("Tap the marked card.")


@dataclass(frozen=True)
class Walkthrough:
    """A walkthrough points out every move of a line. A note is for one move, since it speaks of those cards.

    A player who leaves the line gets the tips that the page works out for any position.
    """

    deal: int
    line: Line
    notes: dict[int, "StrOrPromise"]

    @property
    def script(self) -> dict[str, Any]:
        steps = {
            self.line[:made]: {"text": self.notes.get(made) or _prompt(move), "move": move}
            for made, move in enumerate(self.line)
        }
        return {"steps": steps}


@dataclass(frozen=True)
class Tip:
    """A tip gives a piece of advice, and asks for the first move of a deal that shows it."""

    name: str
    picture: str  # the cards that stand for it
    title: "StrOrPromise"
    advice: "StrOrPromise"
    deal: int
    question: "StrOrPromise"
    run: Line  # It begins with the answer.
    reason: "StrOrPromise"

    @property
    def answer(self) -> Move:
        return self.run[0]

    @property
    def position(self) -> Position:
        return opening(self.deal)

    @property
    def script(self) -> dict[str, Any]:
        steps: dict[Line, dict[str, StrOrPromise]] = {
            move: {"text": _("There is a better move. Press Undo, and look again.")} for move in "1234567d"
        }
        steps |= {"": {"text": self.question}, self.answer: {"text": self.reason}}
        return {"steps": steps, "otherwise": {"text": _("Play the hand out. Hint shows a good move.")}}


FIRST_HAND = Walkthrough(
    deal=2423,
    line="2672566161d54132d2362d7d54741535743dd3dd4d17",
    notes={
        0: _("Clear the seven columns. The waste shows a 5, so a 4 or a 6 goes on it. Tap the marked 4."),
        1: _("Now the waste is a 4, and it takes a 3 or a 5. Suits don’t matter."),
        3: _("A run can turn round: down to the 2, and up again. Follow the marks."),
        10: _("No 6 or 8 is free, so tap the stock to draw. You have only 16 draws."),
        11: _("Every card is face up, so look ahead. Of three cards that fit, this 9 starts the longest run."),
        16: _("Nothing goes on a King under this rule. Draw."),
        17: _("Each card that you leave counts one against you. Lowest score wins."),
        23: _("An Ace takes only a 2, and none is free. Draw."),
        24: _("Here comes a run of eleven."),
        35: _("Four cards to go. Draw until one of them fits."),
        42: _("A clear scores one under for each stock card that you have to spare. Finish it!"),
    },
)

# The page of rules asks for the first move of the guided hand. These runs follow from the two cards that fit.
FIRST_RUNS = ("2672566161", "56266161")

TIPS = [
    Tip(
        name="look-underneath",
        picture="8C 7D 8S",
        title=_("Of two cards, take the one that leads on"),
        advice=_(
            "Before you choose, look at what each card uncovers, and follow each run to its end. "
            "If the runs are as long as each other, take from the taller column."
        ),
        deal=1256,
        question=_("Two 8s fit on the 7. Which do you take?"),
        run="442763",
        reason=_("Yes. The 8♠ frees a 9, and the run goes on through 10, Jack and Queen to a King."),
    ),
    Tip(
        name="play-the-run-out",
        picture="TS 9C 8H 7H",
        title=_("Play a run out before you draw"),
        advice=_(
            "You have only 16 draws, and each one ends a run. Look along every column first, and keep going for as "
            "long as a card fits. A hand that you end early keeps every card that is left."
        ),
        deal=174,
        question=_("The 10 fits on the Jack. Do you play it, or draw?"),
        run="6766",
        reason=_("Yes. A 9, an 8 and a 7 follow it: four cards, and no draw spent."),
    ),
    Tip(
        name="up-or-down",
        picture="5S 6D 7H",
        title=_("Look both ways"),
        advice=_(
            "When a higher card and a lower one both fit, follow each to its end before you choose. A run can turn "
            "round, so going down first often lets you come back up."
        ),
        deal=79,
        question=_("A 5 and a 7 both fit on the 6. Which do you take?"),
        run="62773",
        reason=_("Yes. A 6 goes on the 5, and then the 7, 8 and 9 are still yours: five cards against three."),
    ),
    Tip(
        name="keep-a-bridge",
        picture="TS JH QD",
        title=_("Draw, when a card is needed later"),
        advice=_(
            "You never have to play. If a card would be a run of one, and buried cards can only go on its rank, "
            "keep it. Under the standard rule a Queen has nowhere to go but a Jack."
        ),
        deal=62,
        question=_("The Jack fits on the 10. Do you play it, or draw?"),
        run="d",
        reason=_("Yes. All four Queens are still buried, and each of them will need a Jack."),
    ),
    Tip(
        name="take-kings",
        picture="JC QS KH",
        title=_("Take a King whenever you can"),
        advice=_(
            "A King goes only on a Queen, and there are just four of those. It ends your run, but a King that "
            "you pass up may block its column for good."
        ),
        deal=216,
        question=_("A Jack and a King both fit on the Queen. Which do you take?"),
        run="5",
        reason=_("Yes. All four Kings are in the columns, so no Queen can be spent on a Jack."),
    ),
    Tip(
        name="save-twos",
        picture="3D 2H AS",
        title=_("Save your 2s for Aces"),
        advice=_("An Ace goes only on a 2. Before you spend one, count the Aces and the 2s that are still to come."),
        deal=56,
        question=_("The 2 fits on the 3. Do you play it, or draw?"),
        run="d",
        reason=_("Yes. Three Aces are buried, and none is free to follow this 2 yet."),
    ),
]

GUIDE_FOR = {
    Habit.DRAWING_TOO_SOON: "play-the-run-out",
    Habit.CUTTING_A_RUN: "play-the-run-out",
    Habit.WRONG_TWIN: "look-underneath",
    Habit.WRONG_WAY: "up-or-down",
    Habit.STRANDING: "take-kings",
    Habit.SPENDING: "keep-a-bridge",
}

# The drills that follow a lesson are on the habit that it cures.
DRILLS_AFTER = {
    "look-underneath": Habit.WRONG_TWIN,
    "play-the-run-out": Habit.CUTTING_A_RUN,
    "up-or-down": Habit.WRONG_WAY,
    "keep-a-bridge": Habit.SPENDING,
    "take-kings": Habit.STRANDING,
    "save-twos": Habit.STRANDING,
}

LESSONS: dict[str, Walkthrough | Tip] = {"first-hand": FIRST_HAND, **{tip.name: tip for tip in TIPS}}


def lesson_after(name: str) -> Tip | None:
    """Return the next lesson, if there is one. The guided hand leads to the first tip, and each tip to the next."""
    return dict(zip(LESSONS, TIPS, strict=False)).get(name)
