"""Two friends have one club. One who is sent a new link by the other is led to the club that they have."""

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet

from games.matches.changes import catch_up
from games.matches.finding import latest_in
from games.models import Club, Contest, Member, Player, Seat
from games.models.locks import lock_club, lock_matches
from games.models.prepared import prepared
from games.people.members import membership


def two_person_clubs(player: Player, rivals: list[Player]) -> dict[int, Club]:
    """Give, by each rival's id, the newest club whose only people are the player and that rival."""
    people = Member.objects.filter(has_left=False, is_invited=False, player__is_bot=False)
    own = people.filter(player=player, club__is_lasting=True, club__holds_tournaments=False).values("club")
    third = people.filter(club=OuterRef("club")).exclude(player=player).exclude(id=OuterRef("id"))
    members = people.filter(club__in=own, player__in=rivals).exclude(Exists(third)).select_related("club")
    return {member.player_id: member.club for member in members.defer("totals", "pairs").order_by("club")}


def existing_club(new: Club, player: Player | None) -> Club | None:
    """Return the club that a player has with the one person who is in a new club for two, or None."""
    if player is None or new.is_lasting:
        return None
    people = [member.player for member in _members_with_players(new).all(2)]
    if len(people) != 1 or people == [player] or latest_in(new).size != 2:
        return None
    return two_person_clubs(player, people).get(people[0].id)


def lead_to_the_existing_club(new: Club, player: Player) -> Club:
    """Have a new club's links lead the two friends to the club that they have, with any turns played in the new one.

    Return the club that the player is to go to, which is the new one if there is no other.
    """
    existing = existing_club(new, player)
    if existing is None:
        return new
    with transaction.atomic():
        locked = {club_id: lock_club(club_id) for club_id in sorted((new.id, existing.id))}
        if existing_club(locked[new.id], player) != existing:
            return new
        maker = membership.members_of(existing).exclude(player=player).get()
        attempts = list(new.matches.filter(is_by_turns=True).values_list("id", flat=True))
        lock_matches(attempts)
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


@prepared
def _members_with_players(club: Club) -> QuerySet[Member]:
    return membership.members_of(club).select_related("player")
