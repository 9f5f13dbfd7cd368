"""Take a guest's or a newcomer's answer to the question whether the two are one person."""

from contextlib import suppress

from django.db import transaction

from games.core.protocol.refusals import Refused
from games.lifecycle import steps
from games.lifecycle.locking import changing_players
from games.lifecycle.merge import Merge
from games.matches.seating import refresh_standings_in_the_lobby
from games.models import Claim, Player
from games.models.locks import lock_club
from games.people.members import claims, continuing, knocks, membership
from games.people.members.claims import State
from games.people.players import sessions
from games.play.clubs import admission


def agree(claim: Claim, player: Player, session_key: str) -> Merge | None:
    """Say yes. If the other has already, join the two players, and return the merge.

    The browser that said yes first stays signed in, unless that would open an account with no password.
    """
    club, merged = claim.club, None
    with changing_players(claim.guest, claim.newcomer):
        current = claims.waiting_for(player.id).filter(id=claim.id).exclude(state=State.REFUSED).first()
        if current is None:
            return None
        if current.state == State.OPEN:
            state = State.CONFIRMED if player == claim.guest else State.ASKED
            Claim.objects.filter(id=claim.id).update(state=state, session_key=session_key)
        else:
            merged = _join(current)
    is_given = continuing.is_continued_by(club, claim.guest_id, claim.newcomer_id)
    if not merged and player == claim.newcomer and not is_given and not knocks.of(club, player.id):
        # The guest's browser may be lost for good, and then only a friend can tell that this is they.
        with suppress(Refused):
            admission.knock(club, player, for_another_membership=True)
    admission.refresh_knocks(club)
    return merged


def refuse(claim: Claim, player: Player) -> None:
    """Say no. A place that was given goes back, and the newcomer goes on as somebody else."""
    with transaction.atomic():
        club = lock_club(claim.club_id)
        if not claims.waiting_for(player.id).filter(id=claim.id).exists():
            return
        if continuing.is_continued_by(club, claim.guest_id, claim.newcomer_id):
            continuing.take_back(club, club.members.get(player=claim.guest_id))
        if membership.find_seatable(club, claim.newcomer_id):
            club.knocks.filter(player=claim.newcomer).delete()
        if player == claim.guest:
            Claim.objects.filter(id=claim.id).update(state=State.REFUSED, session_key="")
        else:
            claim.delete()
    refresh_standings_in_the_lobby(club)
    if player == claim.newcomer:
        admission.let_in_if_the_link_is_enough(club, player)
    admission.refresh_knocks(club)


def mark_as_read(claim: Claim, player: Player) -> None:
    Claim.objects.filter(id=claim.id, newcomer=player, state=State.REFUSED).delete()


def _join(claim: Claim) -> Merge | None:
    """Merge the newcomer into the guest, or the guest into an account. Two accounts stay two."""
    gone, kept = (claim.newcomer, claim.guest) if claim.newcomer.is_guest else (claim.guest, claim.newcomer)
    claim.delete()
    if not gone.is_guest:
        return None
    if kept.is_guest:
        sessions.hand_over(claim.session_key, gone, kept)
    return steps.merge(gone, kept)
