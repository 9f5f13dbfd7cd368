"""Take a club from one tournament to the next, and from one season to the next."""

from games.core import clock
from games.models import Club, Tournament
from games.play.tournaments import opening

RESULT_SHOWN_FOR_MS = 600_000  # A finished tournament keeps its link this long, unless its organiser opens the next.


def takes_entries_for_the_next(tournament: Tournament) -> bool:
    return tournament.finished_at is not None and tournament.finished_at + RESULT_SHOWN_FOR_MS <= clock.now()


def next_after(tournament: Tournament) -> Tournament:
    return opening.hold_again(tournament, opening.Plan.of(tournament))


def plan_the_next(latest: Tournament, plan: opening.Plan) -> None:
    """Give the club's next tournament this plan, whether it has yet to be opened or somebody has opened it already."""
    following = latest if latest.finished_at is None else opening.hold_again(latest, plan)
    opening.change_the_plan(following, plan)


def begin_a_season(latest: Tournament) -> None:
    Club.objects.filter(id=latest.club_id).update(season_from=latest.number + (latest.finished_at is not None))
