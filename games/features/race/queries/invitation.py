"""Read what an invitation shows: who asks, and whose turn it is. It has no card and no score."""

from dataclasses import dataclass

from games.core.names.faces import Face
from games.features.turns import queries as turns
from games.matches.finding import latest_in
from games.matches.played import Racer, others_present
from games.matches.tables import read_table
from games.models import Club, Match, Member
from games.people.members import membership
from games.people.members.listing import People
from games.play.turns import closing


@dataclass(frozen=True)
class Invitation:
    match: Match  # the club's latest live race, which has its terms
    asker: Member | None  # the club's owner
    waiting: list[Racer]  # those who sit in the lobby just now
    have_played: People
    awaited: People
    has_a_new_result: bool

    @property
    def leads_to_a_turn(self) -> bool:
        """Say whether a newcomer would do best to play a turn. With a friend in the lobby, a live race is better."""
        return bool(self.have_played) and not self.waiting

    @property
    def face(self) -> Face | None:
        """Return the face of the one whom the invitation names first."""
        member = self.have_played.named[0] if self.leads_to_a_turn else self.asker
        return member.nametag.face if member else None


def invitation_to(club: Club, player_id: int | None) -> Invitation:
    closing.close_what_is_due(club)
    match, turn, nobody = latest_in(club), turns.newest_played(club), People([], 0)
    table = read_table(match.id)
    return Invitation(
        match=match,
        asker=membership.members_of(club).filter(is_owner=True).select_related("player", "club").first(),
        waiting=[] if table.has_begun else others_present(table, player_id),
        have_played=turns.played(turn) if turn else nobody,
        awaited=turns.awaited_by(turn) if turn else nobody,
        has_a_new_result=turns.is_a_result_the_latest_news(club),
    )
