"""An account's life: its making, a guest's games joining it, and its end."""

from contextlib import suppress
from typing import NamedTuple

from django.db import IntegrityError, transaction

from games.bus.notices import SessionsEnded
from games.features.clubs import services as clubs
from games.matches import presence
from games.matches.changes import catch_up, changing
from games.models import (
    Club,
    Contest,
    Drill,
    Entry,
    Hand,
    Mail,
    Match,
    Player,
    Rating,
    Report,
    Seat,
    Sums,
    Ticket,
)
from games.models.locks import lock_matches, lock_queue
from games.names.cleaning import DELETED, BadName
from games.players.finding import TAKEN
from games.players.guests import give_a_name


def sign_up(guest: Player | None, name: str, password: str, email: str = "") -> Player:
    """A guest becomes the account, and so keeps their games."""
    player = Player.objects.get(id=guest.id) if guest else Player()
    player.set_password(password)
    player.take_account_name(player.name if player.renamed_at else name)
    player.email = email
    try:
        with transaction.atomic():
            player.save()
    except IntegrityError as error:  # someone was quicker
        raise BadName(TAKEN) from error
    show_afresh(player)
    return player


def change_name(guest: Player, name: str) -> None:
    give_a_name(guest, name)
    show_afresh(guest)


def change_email(account: Player, email: str) -> None:
    Player.objects.filter(id=account.id).update(email=email)


class Brought(NamedTuple):
    second_attempts: int  # hands that came along, but count for nothing
    left_behind: int  # seats in matches in which the account has one already


def bring_games(guest: Player, account: Player) -> Brought:
    """Give another player the guest's seats, attempts and clubs. Where they have their own, that one stands."""
    met = {account.id, *Seat.objects.filter(match__seats__player=guest).values_list("player", flat=True)}
    if ticket := Ticket.objects.filter(player=guest).first():
        Ticket.objects.filter(player__in=[guest, account]).delete()
        ticket.player = account
        ticket.save()
    for entry in list(guest.entries.values_list("id", flat=True)):
        with suppress(IntegrityError), transaction.atomic():
            Entry.objects.filter(id=entry).exclude(match__seats__player=account).update(player=account)
    second_attempts = set(guest.entries.values_list("match", flat=True))
    Hand.objects.filter(seat__player=guest, seat__match__in=second_attempts).update(aided=True, on_record=False)
    guest.entries.all().delete()

    finished = guest.seats.filter(place__isnull=False)
    finished.exclude(match__in=account.seats.values("match")).update(player=account)
    for match_id in _unfinished(guest):
        with suppress(Match.DoesNotExist), changing(match_id) as change:
            seats = guest.seats.filter(match=match_id)
            if change.table.seat_of(account.id) is None or change.table.seat_of(guest.id) is None:
                seats.update(player=account)
            elif not change.table.has_begun:
                seats.filter(ghost=False).delete()
    clubs.bring_places(guest, account)
    Drill.objects.filter(player=guest).exclude(key__in=account.drills.values("key")).update(player=account)
    Sums.objects.filter(player__in=met).delete()
    left_behind = set(guest.seats.filter(ghost=False).values_list("match", flat=True))
    return Brought(len(second_attempts - left_behind), len(left_behind))


def delete_account(player: Player) -> None:
    """What the player did alone goes. Their seats in races stay, with no name on them, for their rivals' sake."""
    clubs.leave_all(player)
    with transaction.atomic():
        alone = Match.objects.filter(seats__player=player, size=1).exclude(club__is_lasting=True)
        alone = alone.exclude(entry__place__isnull=False)  # a tournament's result is the others' too
        lock_queue()
        challenges = Contest.objects.filter(challenge__hand__seat__player=player)
        attempts = Match.objects.filter(contest__in=challenges)  # which lose their contest
        lock_matches([*alone.values_list("id", flat=True), *attempts.values_list("id", flat=True)])
        challenges.delete()
        alone.delete()
        Club.objects.filter(members__player=player, matches=None, holds_tournaments=False).delete()
        player.memberships.update(given_name="")
        Ticket.objects.filter(player=player).delete()
        Mail.objects.filter(to=player.email).delete()
        for model in (Rating, Sums, Drill, Report):
            model.objects.filter(player=player).delete()
        blank = Player(id=player.id, name=DELETED, is_active=False, is_deleted=True)
        blank.set_unusable_password()
        blank.save()
    for match_id in _unfinished(player):
        with suppress(Match.DoesNotExist), changing(match_id) as change:
            if not change.table.has_begun:
                player.seats.filter(match=match_id).delete()


def show_afresh(player: Player) -> None:
    """After a change of name, for the tables that are open."""
    for match_id in _unfinished(player):
        with suppress(Match.DoesNotExist):
            catch_up(match_id)


def recheck_sockets(player_id: int) -> None:
    """Some of the player's sessions have ended, and the sockets that they opened must end with them."""
    presence.publish_to_every_process(SessionsEnded(player_id))


def _unfinished(player: Player) -> list[int]:
    return list(player.seats.filter(place=None).order_by("match").values_list("match", flat=True))
