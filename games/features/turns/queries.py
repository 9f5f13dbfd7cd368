"""Read whose turn it is in a club. Nothing here depends on a card, a line or a score of a turn that is open."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.db.models import Exists, IntegerField, OuterRef, QuerySet
from django.db.models.fields.json import KT
from django.db.models.functions import Cast, Coalesce

from games.matches.finding import latest_in
from games.matches.played import Racer, others_present
from games.matches.tables import read_table
from games.models import Club, Member, Presence, Seat, Turn
from games.models.prepared import prepared
from games.people.members import membership, standings
from games.people.members.listing import People, people_of, with_names
from games.play.turns import closing, finding


@dataclass(frozen=True)
class Tally:
    member: Member
    wins: int
    is_yours: bool


class TurnStatus:
    """This says how a club's turns stand for one of its members. Each part is read when a page first asks for it."""

    def __init__(self, club: Club, member: Member) -> None:
        self.club, self.member = club, member

    @cached_property
    def open_turns(self) -> list[Turn]:
        return prepared(finding.open_turns)(self.club).all()

    @cached_property
    def awaiting(self) -> list[Turn]:
        """Return the turns that the member has yet to play. The first is the one that "Play" leads to."""
        return list(finding.awaiting(self.member)) if self.open_turns else []

    @cached_property
    def has_begun(self) -> bool:
        """Say whether the member has left a hand in the middle."""
        own = (finding.attempts_at(turn.contest_id).filter(player=self.member.player_id) for turn in self.awaiting[:1])
        return any(seats.filter(match__begun_at__isnull=False).exists() for seats in own)

    @cached_property
    def have_played(self) -> People:
        """Return those who have played the turn that the member is to play next."""
        return played(self.awaiting[0]) if self.awaiting else People([], 0)

    @cached_property
    def playing_now(self) -> People:
        """Return the others who have a hand of a turn open on their screen."""
        if not self.open_turns:
            return People([], 0)
        is_there = Exists(Presence.objects.filter(match=OuterRef("match"), seats__gt=0))
        contests = [turn.contest_id for turn in self.open_turns]
        seats = Seat.objects.filter(is_there, match__entry__contest__in=contests, ghost=False, finished_at=None)
        return people_of(self.club.members.filter(id__in=seats.values("member")).exclude(id=self.member.id))

    @cached_property
    def left_for_others(self) -> Turn | None:
        """Return the newest open turn that the member has played."""
        if len(self.open_turns) == len(self.awaiting):
            return None
        own = finding.hands_in(OuterRef("contest")).filter(finding.of(self.member))
        return finding.open_turns(self.club).filter(Exists(own)).last()

    @cached_property
    def awaited(self) -> People:
        return yet_to_play(self.left_for_others) if self.left_for_others else People([], 0)

    @cached_property
    def closes_at(self) -> int | None:
        """Return the end of the turn that the member is to play or waits for, once two have played it."""
        turn = self.awaiting[0] if self.awaiting else self.left_for_others
        return turn.closes_at if turn and played(turn).count > 1 else None

    @cached_property
    def may_play(self) -> bool:
        if self.awaiting or not self.open_turns:
            return True
        return finding.turns_ahead(self.member) < finding.MOST_AHEAD and len(self.open_turns) < finding.MAX_OPEN_TURNS

    @cached_property
    def new_result(self) -> str | None:
        """Return the code of the oldest race by turns whose result the member has not looked at."""
        return _unseen_results(self.member).first()

    @property
    def is_yours(self) -> bool:
        return self.has_begun or bool(self.have_played)

    @property
    def has_news(self) -> bool:
        return self.is_yours or bool(self.playing_now or self.new_result or self.left_for_others)

    @property
    def leads_to_a_result(self) -> bool:
        """Say whether the main button is to show a new result, which it does unless there is a turn to play."""
        return self.new_result is not None and not self.is_yours

    @property
    def is_others_turn(self) -> bool:
        """Say whether the best that the member can do is to tell their friends."""
        return not (self.is_yours or self.new_result) and (self.left_for_others is not None or not self.may_play)

    @cached_property
    def score(self) -> list[Tally]:
        """Return the member's wins, and those of the two others who have most. It is empty until somebody has won."""
        if not self.club.is_lasting:
            return []
        standings.bring_up_to_date(self.club)
        rows = [*_own_wins(self.club, self.member.id).all(), *_others_wins(self.club, self.member.id).all(2)]
        tallies = [Tally(each, each.wins, each.id == self.member.id) for each in rows]
        return tallies if len(tallies) > 1 and any(tally.wins for tally in tallies) else []

    @cached_property
    def in_the_lobby(self) -> list[Racer]:
        """Return the others who are waiting for a live race."""
        table = read_table(latest_in(self.club).id)
        return [] if table.has_begun else others_present(table, self.member.player_id)

    @property
    def link(self) -> str:
        """Return the path to send after a turn. A chat app keeps a link's preview, so it differs for each hand."""
        newest = self.member.seats.order_by("-id").values_list("id", flat=True).first()
        return f"{self.club.invitation_path}?n={newest}"


def turn_status(club: Club | None, player_id: int | None) -> TurnStatus | None:
    """Return how a club's turns stand for a player, or None unless they can take one."""
    member = membership.in_good_standing(club, player_id) if club and not club.holds_tournaments else None
    if club is None or member is None:
        return None
    closing.close_what_is_due(club)
    return TurnStatus(club, member)


def newest_played(club: Club) -> Turn | None:
    """Return the newest turn that somebody has played, and that others can still begin."""
    return _played_turns(club).first()


def one_who_has_played(club: Club) -> Member | None:
    turn = newest_played(club)
    return played(turn).named[0] if turn else None


def played(turn: Turn) -> People:
    return people_of(Member.objects.filter(id__in=finding.hands_in(turn.contest_id).values("member")))


def yet_to_play(turn: Turn) -> People:
    return people_of(finding.yet_to_play(turn))


@prepared
def _played_turns(club: Club) -> QuerySet[Turn]:
    return finding.open_turns(club).filter(Exists(finding.hands_in(OuterRef("contest")))).reverse()


@prepared
def _unseen_results(member: Member) -> QuerySet[Seat, str]:
    return Seat.objects.filter(member=member, is_unseen=True).order_by("id").values_list("match__code", flat=True)


@prepared
def _own_wins(club: Club, member_id: int) -> QuerySet[Any]:
    return _with_wins(club).filter(id=member_id)


@prepared
def _others_wins(club: Club, member_id: int) -> QuerySet[Any]:
    return _with_wins(club).exclude(id=member_id).order_by("-wins", "id")


def _with_wins(club: Club) -> QuerySet[Any]:
    wins = Coalesce(Cast(KT("totals__wins"), IntegerField()), 0)
    return with_names(membership.members_of(club)).annotate(wins=wins)
