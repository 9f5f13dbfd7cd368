"""Give a guest's entries and seats to another player. The caller holds the locks of `changing_players`."""

from django.db.models import Min, Q, QuerySet

from games.core.rules.counts import Counts
from games.lifecycle.merge import DoubleEntry, Merge
from games.matches.seating import take_away
from games.matches.ways import AT_OWN_PACE
from games.models import CachedTotals, Entry, Hand, Match, Seat, Tournament
from games.models.match import live_races
from games.play.turns.finding import unbegun_attempts_by


def merge_entries(entries: QuerySet[Entry], merge: Merge) -> None:
    """Move the guest's entries, except where the player has entered too, or is the ghost that the guest raced."""
    _discard_the_lesser_of_two_attempts(merge)
    own = {entry.contest_id: entry for entry in merge.player.entries.filter(contest__in=entries.values("contest"))}
    for tournament in Tournament.objects.filter(contest__in=own).order_by("id"):
        _keep_both(tournament, entries.get(contest=tournament.contest_id), own[tournament.contest_id], merge)

    is_second = Q(contest__in=own) | Q(match__in=merge.player.seats.values("match"))
    second_attempts = list(entries.filter(is_second, contest__tournament=None).values_list("match", flat=True))
    second_hands = Hand.objects.filter(seat__player=merge.guest, seat__match__in=second_attempts)
    second_hands.update(helped_at=0, on_record=False, is_measured=False)
    entries.filter(match__in=second_attempts).delete()
    staying = live_races().filter(seats__player=merge.player, finished_at__isnull=False)
    uncounted = Match.objects.filter(id__in=second_attempts, contest__turn__race=None)
    merge.second_attempts = uncounted.exclude(id__in=staying).count()
    entries.exclude(contest__in=own).update(player=merge.player)


def merge_seats(seats: QuerySet[Seat], merge: Merge) -> None:
    """Move the guest's seats, except where that would give the player two in one race or one tournament."""
    if (first := seats.aggregate(at=Min("finished_at"))["at"]) is not None:
        met = Seat.objects.filter(match__in=seats.values("match")).values("player")
        CachedTotals.objects.filter(Q(player__in=met) | Q(player=merge.player), until__gte=first).delete()

    own = merge.player.seats
    at_the_table = own.filter(ghost=False).values("match")
    take_away(*seats.filter(ghost=False, match__in=at_the_table, match__begun_at=None))
    is_finished_together = Q(finished_at__isnull=False, match__in=own.values("match"))
    is_racing_together = Q(ghost=False, match__in=at_the_table)
    is_shared = is_finished_together | is_racing_together
    moving = seats.exclude(is_shared).exclude(match__in=merge.guest.entries.values("match"))
    merge.shared_races = seats.filter(is_shared, ghost=False, is_provisional=False).count()
    moving.update(player=merge.player)


def _discard_the_lesser_of_two_attempts(merge: Merge) -> None:
    """Where both have entered a contest, delete an attempt that should not stand in the way of the other.

    The player's are looked at first, so of two holes that are both in hand, the one in the guest's browser stays.
    """
    for one, other in ((merge.player, merge.guest), (merge.guest, merge.player)):
        own, others = one.entries.all(), other.entries.values("contest")
        unbegun_attempts_by(one).filter(contest__in=others).delete()
        Match.objects.filter(entry__in=own.filter(contest__in=others), kind__in=AT_OWN_PACE, finished_at=None).delete()
        is_scored_or_open = Q(score__isnull=False) | Q(match__finished_at=None)
        own.filter(is_late=True, contest__in=others.filter(is_scored_or_open, is_late=False)).delete()
        expired = own.exclude(is_scored_or_open)
        expired.filter(contest__in=others.filter(is_scored_or_open, is_late=True)).delete()


def _keep_both(tournament: Tournament, guests: Entry, own: Entry, merge: Merge) -> None:
    """Leave one entry the player's, and the other under the guest's name. Before the first hole that one goes."""
    is_finished = tournament.finished_at is not None
    is_guests_kept = _is_better(guests, own, is_finished=is_finished)
    if is_guests_kept:
        _exchange(guests, own)
    other = own if is_guests_kept else guests
    if not tournament.hole:
        other.match.delete()
    elif not other.match.is_withdrawn:
        merge.double_entries.append(DoubleEntry(tournament.title, tournament.club.link, is_finished, is_guests_kept))


def _is_better(entry: Entry, other: Entry, *, is_finished: bool) -> bool:
    """Say whether an entry is the one to keep. Two that are both in a finished result stay as they are."""
    if entry.match.is_withdrawn or other.match.is_withdrawn:
        return not entry.match.is_withdrawn
    return not is_finished and _score_so_far(entry) < _score_so_far(other)


def _score_so_far(entry: Entry) -> int:
    lines = Hand.objects.filter(seat__match=entry.match_id).values_list("moves", flat=True)
    return sum(Counts.after(line).score for line in lines)


def _exchange(one: Entry, other: Entry) -> None:
    """Give each of two entries, with its seat, to the other's player. One row is stored afresh, to keep them unique."""
    holders = [Seat.objects.values("player", "member").get(match=entry.match_id) for entry in (other, one)]
    for entry, holder in zip((one, other), holders, strict=True):
        Seat.objects.filter(match=entry.match_id).update(**holder)
    one.player_id, other.player_id = other.player_id, one.player_id
    Entry.objects.filter(id=one.id).delete()
    other.save()
    one.save()
