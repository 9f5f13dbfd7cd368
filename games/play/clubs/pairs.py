"""Two friends have one club. One who is sent a new link by the other is led to the club that they have."""

from dataclasses import fields, replace
from typing import Any

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet

from games.matches.changes import catch_up, changing
from games.matches.finding import latest_in
from games.matches.lobby import set_terms
from games.matches.opening import deals_for
from games.matches.terms import Terms
from games.models import Club, Contest, Match, Member, Player, Seat
from games.models.locks import lock_club, lock_matches
from games.models.prepared import prepared
from games.people.members import membership
from games.play.clubs.rematch import current_race


def two_person_clubs(player: Player, rivals: list[Player]) -> dict[int, Club]:
    """Return, by each rival's id, the newest club whose only people are the player and that rival."""
    people = membership.members()
    own = people.filter(player=player, club__is_lasting=True, club__holds_tournaments=False).values("club")
    third = people.filter(club=OuterRef("club")).exclude(player=player).exclude(id=OuterRef("id"))
    members = people.filter(club__in=own, player__in=rivals).exclude(Exists(third)).select_related("club")
    return {member.player_id: member.club for member in members.defer("totals", "pairs").order_by("club")}


def existing_club(new: Club, player: Player | None) -> Club | None:
    """Return the club that a player has with the one person who is in a new club for two.

    Return None if there is none, or if its next race cannot have the settings that were chosen for the new one.
    """
    if player is None or new.is_lasting:
        return None
    people = [member.player for member in _members_with_players(new).all(2)]
    if len(people) != 1 or people == [player] or latest_in(new).size != 2:
        return None
    existing = two_person_clubs(player, people).get(people[0].id)
    is_led_there = existing is not None and new.leads_to_id == existing.id
    return existing if existing and (is_led_there or _can_take(latest_in(existing), _choices_in(new), player)) else None


def lead_to_the_existing_club(new: Club, player: Player) -> Club:
    """Have a new club's links lead the two friends to the club that they have, with any turns played in the new one.

    The next race there gets the settings that were chosen for the new one, and keeps its others.
    Return the club that the player is to go to, which is the new one if there is no other.
    """
    existing = existing_club(new, player)
    if existing is None:
        return new
    if new.leads_to_id == existing.id:
        return existing
    choices = _choices_in(new)
    lobby = current_race(existing, player.id) if choices else latest_in(existing)
    terms = replace(Terms.again(lobby), **choices)
    solved = deals_for(terms) if terms != Terms.again(lobby) else []
    with transaction.atomic():
        locked = {club_id: lock_club(club_id) for club_id in sorted((new.id, existing.id))}
        if existing_club(locked[new.id], player) != existing or latest_in(existing) != lobby:
            return new
        maker = membership.members_of(existing).exclude(player=player).get()
        attempts = list(new.matches.filter(contest__turn__isnull=False).values_list("id", flat=True))
        lock_matches([lobby.id, *attempts])
        if solved:
            with changing(lobby.id) as change:
                if change.table.has_begun:
                    return new
                set_terms(lobby.id, terms, solved, change.now)
        Seat.objects.filter(match__in=attempts).update(member=maker)
        new.matches.filter(id__in=attempts).update(club=existing)
        Contest.objects.filter(turn__club=new).update(path=existing.link)
        new.turns.update(club=existing)
        Club.objects.filter(id=new.id).update(leads_to=existing)
        for match_id in attempts:
            catch_up(match_id)
    return existing


def led_to(club: Club, player_id: int | None) -> Club:
    """Return the club that this one's links lead a player to. Once a third person has joined, that is itself again."""
    other = None if club.is_lasting else club.leads_to
    return other if other and membership.find(other, player_id) else club


def _choices_in(new: Club) -> dict[str, Any]:
    """Return those of the terms of a new club's lobby that differ from the defaults, by their names."""
    lobby = latest_in(new)
    terms = replace(Terms.again(lobby), deal=int(lobby.holes.get(number=1).deal) if lobby.chosen else None)
    names = [field.name for field in fields(Terms)]
    choices = {name: getattr(terms, name) for name in names if getattr(terms, name) != getattr(Terms(), name)}
    if terms.rated:  # A rated race has a clock, no head start and no chosen deal.
        choices |= {"seconds": terms.seconds, "head_start": False}
    elif terms.head_start or lobby.chosen or not terms.seconds:
        choices["rated"] = False
    return choices


def _can_take(race: Match, choices: dict[str, Any], player: Player) -> bool:
    """Say whether a club's next race can have these terms. `race` is the club's latest."""
    if choices and race.begun_at is not None and race.finished_at is None:
        return False
    has_only_accounts = not player.is_guest and not race.seats.filter(Q(player__username=None) | Q(ghost=True)).exists()
    return has_only_accounts or not choices.get("rated")


@prepared
def _members_with_players(club: Club) -> QuerySet[Member]:
    return membership.members_of(club).select_related("player")
