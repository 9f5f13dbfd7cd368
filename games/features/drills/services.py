"""Choose which drill comes next, and when a drill comes back."""

import random

from games.core import clock
from games.core.results.handicap import Judged, latest, leaks
from games.core.solver import drills, shelf
from games.core.solver.habits import Habit
from games.features.drills.queries import Question, hand_key, own_position, question, shelf_keys
from games.infrastructure.jobs import INTERACTIVE
from games.models import Drill, Player
from games.play.careers.selection import Selection
from games.play.careers.skill import skill_of

SOON_MS = 120_000  # until a drill comes back after a miss or a skip
LATER_MS = clock.DAY_MS  # until it comes back after a miss is put right
EXAMINED_AT_ONCE = 4
# Drills on these alone would teach "never draw" or "always draw", so some of the opposite kind are mixed in.
OPPOSITES = {
    Habit.DRAWING_TOO_SOON: Habit.SPENDING,
    Habit.CUTTING_A_RUN: Habit.SPENDING,
    Habit.SPENDING: Habit.CUTTING_A_RUN,
}
CHANCE_OF_THE_OPPOSITE = 1 / 3


def next_question(player: Player | None, habit: Habit | None, after: str) -> Question:
    """Return a drill that is due again. Or else alternate between the player's own mistakes and the shared drills."""
    hands = skill_of(Selection(player, is_own=True)).hands if player else []
    seen = {drill.key: drill for drill in player.drills.defer("choices").order_by("due_at")} if player else {}
    due = [key for key, drill in seen.items() if _is_due(drill, habit)]
    was_skipped = after in due
    if not was_skipped and (found := next(filter(None, (question(key, player) for key in due)), None)):
        return found
    if player and not after.startswith("hand.") and (found := _own_mistake(player, hands, habit, seen)):
        return found
    return _shared_drill(_or_its_opposite(habit or _costliest_habit(hands), seen), seen, after)


def record_an_answer(player: Player, asked: Question, *, is_right: bool) -> None:
    drill, _ = Drill.objects.get_or_create(player=player, key=asked.key, defaults={"habit": asked.habit})
    if is_right and drill.was_missed and not _is_due(drill, None):
        return  # The page has been reloaded, and its player has only just been shown the answer.
    if is_right:
        drill.due_at = clock.now() + LATER_MS if drill.was_missed else None
    else:
        drill.due_at = clock.now() + SOON_MS
    drill.tries, drill.was_missed = drill.tries + 1, not is_right
    drill.save()


def record_a_skip(player: Player, asked: Question) -> None:
    """Have a drill come back soon. A skip is neither a try nor a miss."""
    defaults = {"due_at": clock.now() + SOON_MS}
    Drill.objects.update_or_create(
        player=player, key=asked.key, defaults=defaults, create_defaults=defaults | {"habit": asked.habit}
    )


def _is_due(drill: Drill, habit: Habit | None) -> bool:
    """Say whether a drill is due among those on a habit, which take in the opposite ones that are mixed with them."""
    is_among_them = habit is None or drill.habit in (habit, OPPOSITES.get(habit))
    return drill.due_at is not None and drill.due_at <= clock.now() and is_among_them


def _own_mistake(player: Player, hands: list[Judged], habit: Habit | None, seen: dict[str, Drill]) -> Question | None:
    """Return a drill on one of the player's costliest recent mistakes, or None if none of those makes a fair drill.

    The choice among them is random, so that a drill can be skipped. Each mistake is examined only once.
    """
    slips = [(slip, hand_key(hand.id, slip.at)) for hand in latest(hands) if hand.on_record for slip in hand.slips]
    wanted = [
        (slip, key)
        for slip, key in sorted(slips, key=lambda each: -each[0].cost)
        if slip.cost >= drills.CLEARLY_WORSE and habit in (None, slip.habit)
    ]
    untried = [(slip, key) for slip, key in wanted if key not in seen or _is_untouched(seen[key])]
    costliest = untried[:EXAMINED_AT_ONCE]
    for slip, key in random.sample(costliest, len(costliest)):
        if key not in seen and (position := own_position(key)):
            choices = INTERACTIVE.run(drills.choices, position)
            details = {"habit": slip.habit, "choices": choices, "is_fair": choices is not None}
            Drill.objects.get_or_create(player=player, key=key, defaults=details)
        if found := question(key, player):
            return found
    return None


def _is_untouched(drill: Drill) -> bool:
    return drill.is_fair and not drill.tries and drill.due_at is None


def _costliest_habit(hands: list[Judged]) -> Habit:
    drilled = [leak.habit for leak in leaks(hands)]
    return drilled[0] if drilled else random.choice(list(shelf.drills()))


def _or_its_opposite(habit: Habit, seen: dict[str, Drill]) -> Habit:
    has_begun = any(key in seen for key in shelf_keys(habit))
    return OPPOSITES.get(habit, habit) if has_begun and random.random() < CHANCE_OF_THE_OPPOSITE else habit


def _shared_drill(habit: Habit, seen: dict[str, Drill], after: str) -> Question:
    """Return one of the shared drills on a habit, at random among those that the player has tried least."""
    keys = [key for key in shelf_keys(habit) if key != after]
    key = min(random.sample(keys, len(keys)), key=lambda key: seen[key].tries if key in seen else -1)
    found = question(key, None)
    assert found is not None
    return found
