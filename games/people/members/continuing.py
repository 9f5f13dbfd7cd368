"""On a friend's word, a club reads a newcomer as the continuation of a member. The caller holds the club's lock.

The friend may be mistaken, so no seat, hand or entry moves, and taking the word back clears the one field.
"""

from games.models import Club, Member
from games.models.turn import recheck_turns
from games.people.members import membership, ownership, standings, weeks
from games.people.members.namesakes import renumber


def begin(club: Club, member: Member, successor: Member) -> None:
    """Have the club read a member's results, label and ownership as their successor's."""
    weeks.keep_last_week(club)
    Member.objects.filter(id=member.id).update(continued_by=successor)
    if member.is_owner:
        ownership.make_owner(successor)
    _read_afresh(club, [successor.id])


def take_back(club: Club, member: Member) -> None:
    """Let a continued member stand for themselves again, with the club if it was theirs."""
    weeks.keep_last_week(club)
    line = successors_of(member)
    Member.objects.filter(id=member.id).update(continued_by=None)
    member.continued_by = None
    if member.is_owner:
        Member.objects.filter(id__in=line).update(is_owner=False)
        ownership.make_owner(member)
    ownership.ensure_an_owner(club.id)
    _read_afresh(club, line)


def successors_of(member: Member) -> list[int]:
    """Return the ids of the member who continues this one, of the one who continues that, and so on."""
    line, successor_id = [], member.continued_by_id
    while successor_id is not None:
        line.append(successor_id)
        successor_id = Member.objects.values_list("continued_by", flat=True).get(id=successor_id)
    return line


def is_continued_by(club: Club | int, player_id: int, successors_player_id: int) -> bool:
    member = membership.find_present_or_former(club, player_id)
    line = successors_of(member) if member else []
    return bool(line) and Member.objects.filter(id__in=line, player=successors_player_id).exists()


def _read_afresh(club: Club, to_relabel: list[int]) -> None:
    for member_id in to_relabel:
        renumber(club, member_id)
    standings.count_afresh(club)
    recheck_turns(club.id)
