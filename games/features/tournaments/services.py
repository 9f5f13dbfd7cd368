"""From one tournament to the next."""

from games import clock
from games.models import Club, Tournament
from games.tournaments import opening

NEWS_MS = 600_000  # for so long a finished one keeps its link, unless its organiser opens the next


def takes_entries_for_the_next(tournament: Tournament) -> bool:
    return tournament.finished_at is not None and tournament.finished_at + NEWS_MS <= clock.now()


def next_after(tournament: Tournament) -> Tournament:
    return opening.hold_again(tournament, opening.Plan.of(tournament))


def begin_a_season(latest: Tournament) -> None:
    Club.objects.filter(id=latest.club_id).update(season_from=latest.number + (latest.finished_at is not None))
