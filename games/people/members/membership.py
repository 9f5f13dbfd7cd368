"""Answer every question about who is in a club, by the statuses that each answer takes in.

A member whom another continues is in none of these sets. The club reads their results as those of their **holder**,
who is the last in the line of members that continue them.
"""

from collections.abc import Collection

from django.db.models import Q, QuerySet

from games.core.protocol.refusals import Cause, Refused
from games.models import Club, Match, Member
from games.models.prepared import prepared

Status = Member.Status

MAX_MEMBERS, MAX_FOR_TOURNAMENTS = 500, 2_000
AWAITED = (Status.ACTIVE, Status.NEXT)
IN_GOOD_STANDING = (*AWAITED, Status.AWAY)
SEATABLE = (*IN_GOOD_STANDING, Status.INVITED)
PRESENT = (*IN_GOOD_STANDING, Status.UNSEATED)
MUST_KNOCK = (Status.UNSEATED, Status.REMOVED, Status.EXPELLED)
GONE = (Status.LEFT, Status.REMOVED, Status.EXPELLED)
IN_A_CLUB_OF_FRIENDS = Q(club__is_among_strangers=False, club__holds_tournaments=False)
IS_SEATABLE_IN_SQL = f"member.continued_by_id IS NULL AND member.status IN {tuple(each.value for each in SEATABLE)}"


def members() -> QuerySet[Member]:
    """Return the people who are in any club now, which leaves out bots, former members and the merely invited."""
    return _with_status(PRESENT).filter(player__is_bot=False)


def members_among_friends() -> QuerySet[Member]:
    """Return the members of all clubs but those that a race among strangers or a tournament has brought together."""
    return members().filter(IN_A_CLUB_OF_FRIENDS)


def members_of(club: Club | int) -> QuerySet[Member]:
    return members().filter(club=club)


def players() -> QuerySet[Member]:
    """Return the members of any club who can take a seat or a turn, and let others in."""
    return _with_status(IN_GOOD_STANDING).filter(player__is_bot=False, player__is_active=True)


def players_of(club: Club | int) -> QuerySet[Member]:
    return players().filter(club=club)


def awaited_in(club: Club | int) -> QuerySet[Member]:
    """Return the players whom a turn waits for, which leaves out those who missed the last one."""
    return players_of(club).filter(status__in=AWAITED)


def seatable_in(club: Club | int) -> QuerySet[Member]:
    """Return all for whom a lobby may keep a seat: the club's players, its bots, and those who are only invited."""
    return _with_status(SEATABLE).filter(club=club, player__is_active=True)


def next_to_race_in(club: Club | int) -> QuerySet[Member]:
    return seatable_in(club).filter(status=Status.NEXT)


def in_the_standings_of(club: Club | int) -> QuerySet[Member]:
    """Return the club's members, and those of its bots that have raced."""
    return _with_status(PRESENT).filter(Q(player__is_bot=False) | ~Q(totals={}), club=club)


def expelled_from(club: Club | int) -> QuerySet[Member]:
    return Member.objects.filter(club=club, status=Status.EXPELLED)


def yet_to_take_part() -> QuerySet[Member]:
    """Return those who become active by agreeing to play: the invited, and those who missed a turn."""
    return _with_status((Status.INVITED, Status.AWAY))


def find(club: Club | int, player_id: int | None) -> Member | None:
    return _present(club, player_id).first() if player_id else None


def find_seatable(club: Club | int, player_id: int | None) -> Member | None:
    """Return the membership of a player who can take a seat or a turn with no knock, or None."""
    return _seatable(club, player_id).first() if player_id else None


def find_present_or_former(club: Club | int, player_id: int | None) -> Member | None:
    return Member.objects.filter(club=club, player=player_id).first() if player_id else None


def find_by_invitation(code: str) -> Club | None:
    return Club.objects.filter(invitation=code, holds_tournaments=False).first()


def holders_in(club: Club | int) -> dict[int, int]:
    """Return the id of each continued member's holder, by that member's id. In most clubs it is empty."""
    return _holders(dict(_continued_in(club).all()))


def holders_in_all(club_ids: Collection[int]) -> dict[int, int]:
    """Return what `holders_in` does for many clubs at once."""
    continued = Member.objects.filter(club__in=club_ids, continued_by__isnull=False)
    return _holders(dict(continued.values_list("id", "continued_by")))


def _holders(successors: dict[int, int]) -> dict[int, int]:
    holders = {}
    for member_id, holder_id in successors.items():
        while holder_id in successors:
            holder_id = successors[holder_id]
        holders[member_id] = holder_id
    return holders


def continuing_others() -> QuerySet[Member]:
    """Return the members of any club whom a friend has taken for an earlier member."""
    return Member.objects.filter(id__in=Member.objects.filter(continued_by__isnull=False).values("continued_by"))


def held_by(member: Member) -> list[int]:
    """Return the ids of the memberships whose results the club reads as this member's, beginning with their own."""
    return [member.id, *(each for each, holder_id in holders_in(member.club_id).items() if holder_id == member.id)]


def players_held_by(member: Member) -> list[int]:
    """Return the ids of the players whose results the club reads as this member's, beginning with their own."""
    return [member.player_id, *Member.objects.filter(id__in=held_by(member)[1:]).values_list("player", flat=True)]


def lasting_clubs_of(player_id: int) -> QuerySet[Club]:
    """Return the clubs in which a player has company, which leaves out those that only hold tournaments."""
    own = players().filter(player=player_id)
    return Club.objects.filter(id__in=own.values("club"), is_lasting=True, holds_tournaments=False)


def in_the_clubs_of(player_id: int) -> QuerySet[Member]:
    """Return the members of a player's lasting clubs, themselves included, and nobody who is blocked."""
    return members().filter(club__in=lasting_clubs_of(player_id), player__is_active=True)


def club_mates_of(player_id: int) -> QuerySet[Member]:
    """Return the others in a player's lasting clubs. One who shares several clubs has a row for each."""
    return in_the_clubs_of(player_id).exclude(player=player_id)


def friends_among(player_id: int | None, others: list[int]) -> set[int]:
    """Return those of the others who are, or were, in a club of friends with this player."""
    joined = Member.objects.filter(club__is_among_strangers=False).exclude(status=Status.INVITED)
    clubs = joined.filter(player=player_id).values("club")
    return set(joined.filter(club__in=clubs, player__in=others).values_list("player", flat=True))


def has_been_listed(club: Club | int) -> bool:
    """Say whether a race of the club has been on /watch/, which gave strangers its link."""
    return _listed_races(club).exists()


def must_knock(club: Club, player_id: int | None) -> bool:
    """Say whether the link alone is not enough for this player. It is for one who left of their own accord."""
    member = find_present_or_former(club, player_id)
    return member.status in MUST_KNOCK if member else has_been_listed(club)


def was_removed(club: Club, player_id: int | None) -> bool:
    """Say whether the player was removed from a seat or from the club, so that even the invitation is not enough."""
    member = find_present_or_former(club, player_id)
    return member is not None and member.status in MUST_KNOCK


def require_room(club: Club) -> None:
    most = MAX_FOR_TOURNAMENTS if club.holds_tournaments else MAX_MEMBERS
    if members_of(club).count() >= most:
        raise Refused(Cause.CLUB_FULL, most=most)


def _with_status(statuses: tuple[Status, ...]) -> QuerySet[Member]:
    return Member.objects.filter(status__in=statuses, continued_by=None).defer("pairs")


@prepared
def _present(club: Club | int, player_id: int) -> QuerySet[Member]:
    return members_of(club).filter(player=player_id)


@prepared
def _seatable(club: Club | int, player_id: int) -> QuerySet[Member]:
    return seatable_in(club).filter(player=player_id)


@prepared
def _continued_in(club: Club | int) -> QuerySet[Member, tuple[int, int]]:
    return Member.objects.filter(club=club, continued_by__isnull=False).values_list("id", "continued_by")


@prepared
def _listed_races(club: Club | int) -> QuerySet[Match]:
    return Match.objects.filter(club=club, private=False, begun_at__isnull=False)
