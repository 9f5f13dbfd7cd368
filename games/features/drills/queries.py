"""Find a drill by its key, which is `shelf.<habit>.<index>`, or `hand.<id>.<moves made>` for a player's own."""

from dataclasses import dataclass

import msgspec

from games.core.rules.deal import Deal
from games.core.rules.line import Move, without_undos
from games.core.rules.position import Position
from games.core.rules.rule import Rule
from games.core.solver import shelf
from games.core.solver.drills import Choice
from games.core.solver.habits import Habit
from games.models import Drill, Hand, Player


@dataclass(frozen=True)
class Question:
    key: str
    habit: Habit
    position: Position
    choices: dict[Move, Choice]

    @property
    def is_own(self) -> bool:
        return self.key.startswith("hand.")


def shelf_keys(habit: Habit) -> list[str]:
    return [f"shelf.{habit}.{index}" for index in range(len(shelf.drills()[habit]))]


def hand_key(hand_id: int, at: int) -> str:
    return f"hand.{hand_id}.{at}"


def question(key: str, player: Player | None) -> Question | None:
    for habit in shelf.drills():
        if key in (keys := shelf_keys(habit)):
            deal, line, choices = shelf.drills()[habit][keys.index(key)]
            return Question(key, habit, Position.reached(Deal.numbered(int(deal)), Rule.STANDARD, line), choices)
    drill = Drill.objects.filter(player=player, key=key).first() if player and key.isprintable() else None
    position = own_position(key) if drill and drill.choices else None
    if drill is None or position is None:
        return None
    return Question(key, Habit(drill.habit), position, msgspec.convert(drill.choices, dict[Move, Choice]))


def own_position(key: str) -> Position | None:
    _, hand_id, at = key.split(".")
    hand = Hand.objects.filter(id=int(hand_id)).select_related("hole__match").first()
    if hand is None:
        return None
    return Position.reached(
        Deal.unpack(hand.hole.cards), Rule(hand.hole.match.rule), without_undos(hand.moves)[: int(at)]
    )
