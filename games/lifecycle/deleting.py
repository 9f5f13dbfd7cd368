"""Delete what a player did alone, a batch at a time. The caller holds the locks of `changing_players`."""

from typing import NamedTuple

from django.db.models import Q, QuerySet

from games.matches.ways import AT_OWN_PACE
from games.models import Challenge, Contest, Match, Player, Seat
from games.play.turns.finding import unbegun_attempts_by

AT_ONCE = 50  # No more than these are deleted in one transaction, since on SQLite every move waits for it.


class Batch(NamedTuple):
    challenges: list[int]  # These are the ids of their contests.
    matches: list[int]


def delete_games(seats: QuerySet[Seat], player: Player) -> None:
    """Delete a player's places in lobbies and all that they are playing alone, and begin on what they have played."""
    delete_a_batch(player)
    Match.objects.filter(id__in=_alone(seats).filter(finished_at=None).values("match")).delete()
    unbegun_attempts_by(player).delete()
    seats.filter(match__begun_at=None, match__contest__turn=None).delete()  # A friend's turn keeps its ghost.


def delete_a_batch(player: Player) -> None:
    """Delete the next few of a deleted player's challenges and games, and note whether there may be more."""
    batch = next_batch_of(player.id)
    Contest.objects.filter(id__in=batch.challenges).delete()
    Match.objects.filter(id__in=batch.matches).delete()
    Player.objects.filter(id=player.id).update(has_games_to_delete=AT_ONCE in map(len, batch))


def next_batch_of(player_id: int) -> Batch:
    """Return the newest few of the things that are a player's alone. Their matches go once their challenges have."""
    seats = Seat.objects.filter(player=player_id)
    sent = Challenge.objects.filter(hand__seat__in=seats.filter(has_challenge=True))
    challenges = list(sent.order_by("-id").values_list("contest", flat=True)[:AT_ONCE])
    if len(challenges) == AT_ONCE:
        return Batch(challenges, [])
    return Batch(challenges, list(_alone(seats).order_by("-id").values_list("match", flat=True)[:AT_ONCE]))


def _alone(seats: QuerySet[Seat]) -> QuerySet[Seat]:
    """Return those of a player's seats whose matches are theirs alone. The rest stay, for the others' sake."""
    is_alone = Q(match__size=1) | Q(match__kind__in=AT_OWN_PACE)  # On the course they have only ghosts for company.
    is_anothers_result = Q(match__club__is_lasting=True) | Q(
        match__contest__tournament__isnull=False, place__isnull=False
    )
    return seats.filter(is_alone, ghost=False).exclude(is_anothers_result)
