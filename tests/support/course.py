"""Holes of the course, played through the services."""

from games.features.course.services import play
from games.matches.tables import read_table
from games.models import CourseHole
from tests.support.clubs import play_cards
from tests.support.matches import move, stop


def try_a_hole(player, hole, cards=0, goal=None, course=1):
    """Play so many cards of the best line, or else the line that proves a goal, and end the hand there."""
    player.refresh_from_db()
    match = play(player, course, hole)
    if goal is not None:
        move(match, player, CourseHole.objects.get(course=course, number=hole).proofs[goal])
    elif cards:
        play_cards(match, player, cards)
    if read_table(match.id).finished_at is None:
        stop(match, player)
    return match


def take_every_star(player, holes, course=1):
    """Clear each of these holes at the first try, and do its feat at the second."""
    for hole in holes:
        try_a_hole(player, hole, goal=1, course=course)
        match = try_a_hole(player, hole, goal=2, course=course)
    player.refresh_from_db()
    return match


def card_of(client, course=1):
    """Return each row's stars and scores, by its name."""
    return {
        row["name"]: (row["stars"], row["scores"]) for row in client.get(f"/course/{course}/card.json").json()["rows"]
    }
