"""A break between holes ends by itself: soon if the holes follow by themselves, and otherwise after a long while."""

from games.core import clock
from games.core.protocol.deadlines import COUNTDOWN_MS
from games.models import Tournament
from games.play.tournaments.changes import changing

BREAK_MS = 30_000
ORGANISER_MS = 600_000  # After this long, a break ends without waiting for the organiser.


def set_pace(tournament: Tournament, *, is_automatic: bool) -> None:
    with changing(tournament) as tournament:
        tournament.is_automatic = is_automatic
        if tournament.closed_at is not None and tournament.finished_at is None:
            tournament.due_at = end_of_a_break(clock.now(), is_automatic=is_automatic)


def end_of_a_break(began_at: int, *, is_automatic: bool) -> int:
    """Return when the countdown to the next hole begins."""
    return began_at + (BREAK_MS if is_automatic else ORGANISER_MS) - COUNTDOWN_MS
