"""These functions record a finished match where its way counts it. Each is called under the match's lock."""

from collections.abc import Mapping

from games.core import clock
from games.core.course.stars import is_won, stars_for
from games.core.protocol.table import Ending, Table
from games.core.rules.places import Result
from games.models import CourseHole, Entry, Player, Scorecard, Turn


def score_the_entry(table: Table, totals: Mapping[int, Result]) -> None:
    """Copy the person's total to their entry. An attempt that expired gets no score, and bots have no entry."""
    for entrant in table.people:
        if entrant.hand.ending is not Ending.EXPIRED:
            score, time_ms = totals[entrant.number]
            Entry.objects.filter(match=table.id).update(score=score, time_ms=time_ms)


def hand_in_the_turn(table: Table, totals: Mapping[int, Result]) -> None:
    """Copy the person's total to their entry, however the hand ended, and have the turn looked at again."""
    (entrant,) = table.people
    score, time_ms = totals[entrant.number]
    Entry.objects.filter(match=table.id).update(score=score, time_ms=time_ms)
    Turn.objects.filter(contest=table.contest_id, due_at__isnull=False).update(due_at=clock.now())


def mark_the_scorecard(table: Table, totals: Mapping[int, Result]) -> None:
    """Add the stars that a try at a hole has earned. Only a first try has an entry, and so a score."""
    score_the_entry(table, totals)
    (entrant,) = table.people
    hole = CourseHole.objects.get(contest=table.contest_id)
    goals_met = [goal.is_met(table.hole.deal.columns, entrant.hand.moves) for goal in hole.goals]
    for card in Scorecard.objects.select_for_update().filter(player=entrant.player_id, course=hole.course):
        was_won = is_won(card.stars)
        card.stars |= stars_for(hole.number, goals_met)
        if not table.allows.help:
            card.played_at = clock.now()
        if is_won(card.stars) and not was_won:
            card.won_in_id = table.id
            Player.objects.filter(id=entrant.player_id, courses_won__lt=hole.course).update(courses_won=hole.course)
        card.save(update_fields=["stars", "played_at", "won_in"])
