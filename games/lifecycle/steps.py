"""Merge, block, delete and download a player, by applying every table's policy in one transaction."""

from collections.abc import Iterator

import msgspec

from games.core.names.cleaning import DELETED
from games.core.protocol.refusals import Cause, Refused
from games.infrastructure.bus.notices import SessionsEnded
from games.lifecycle.deleting import delete_a_batch
from games.lifecycle.locking import changing_players, identities_of
from games.lifecycle.memberships import delete_emptied_clubs, refresh_memberships
from games.lifecycle.merge import Merge
from games.lifecycle.policies import POLICIES
from games.matches import presence
from games.models import Hand, Player
from games.models.rank import rank_again
from games.people.players.finding import is_the_only_host


def merge(guest: Player, player: Player) -> Merge:
    """Give a guest's games to another player. The guest's row stays, to tell their other devices where those are."""
    merged = Merge(guest, player)
    with changing_players(guest, player):
        if guest.merged_into_id == player.id:  # Another of the guest's devices was quicker.
            return merged
        if not (guest.is_active and guest.is_guest and player.is_active):
            raise Refused(Cause.SIGNED_OUT)
        for policy in POLICIES:
            policy.on_merge(policy.rows(guest), merged)
        Player.objects.filter(id=guest.id).update(merged_into=player, is_active=False)
        close_ended_sockets(guest.id)
    return merged


def block(player: Player) -> None:
    """Stop a player from playing, and flag each name that they have gone by. Their games stay."""
    with changing_players(player):
        require_another_host(player)
        for identity in identities_of(player):
            Player.objects.filter(id=identity.id).update(is_active=False, is_flagged=True)
            for policy in POLICIES:
                policy.on_block(policy.rows(identity), identity)
        close_ended_sockets(player.id)


def unblock(player: Player) -> None:
    """Let a player play again. Their names stay flagged until a host clears the flag."""
    with changing_players(player):
        Player.objects.filter(id=player.id, is_deleted=False, merged_into=None).update(is_active=True)
        for identity in identities_of(player):
            refresh_memberships(identity.memberships.all(), identity)
        if Hand.objects.filter(seat__player=player, lost__isnull=False).exists():
            rank_again([player.id])  # A hand that was judged during the block marked no rank.


def set_host(player: Player, *, is_host: bool) -> None:
    with changing_players(player):
        if not is_host:
            require_another_host(player)
        Player.objects.filter(id=player.id, is_deleted=False).update(is_staff=is_host)


def require_another_host(player: Player) -> None:
    """Refuse to let the only host go. `changing_players` runs one change at a time, so two hosts cannot both go."""
    if is_the_only_host(player):
        raise Refused(Cause.ONLY_HOST)


def delete(player: Player) -> None:
    """Delete all that is a player's alone. A row with no name stays, for the seats that are part of others' results.

    Of a long history only the newest games go at once, and `go_on_deleting` sees to the rest.
    """
    with changing_players(player, will_delete=True):
        require_another_host(player)
        for identity in identities_of(player):
            _blank_for(identity, was_blocked=player.is_blocked).save()
            for policy in POLICIES:
                policy.on_delete(policy.rows(identity), identity)
        close_ended_sockets(player.id)


def go_on_deleting() -> bool:
    """Delete the next few games of a deleted player, and say whether there was such a player."""
    player = Player.objects.filter(has_games_to_delete=True).first()
    if player:
        with changing_players(player, will_delete=True):
            delete_a_batch(player)
            delete_emptied_clubs(player.memberships.all())
    return player is not None


def download(player: Player) -> Iterator[bytes]:
    """Yield a player's data as one JSON object, in pieces that each take a short time to make."""
    yield b'{"player":' + msgspec.json.encode({"name": player.name, "email": player.email})
    for policy in POLICIES:
        if section := policy.in_download:
            yield b',\n"%b":[' % section.key.encode()
            comma = b""
            for batch in filter(None, section.batches(policy.rows(player), player)):
                yield comma + b",\n".join(map(msgspec.json.encode, batch))
                comma = b",\n"
            yield b"]"
    yield b"}\n"


def close_ended_sockets(player_id: int) -> None:
    """Have every process close those of a player's sockets whose sessions have ended."""
    presence.publish_to_every_process(SessionsEnded(player_id))


def _blank_for(identity: Player, *, was_blocked: bool) -> Player:
    """Return the row that stays of a deleted player. Seats that were one person's are still known to be so."""
    blank = Player(id=identity.id, name=DELETED, is_active=False, is_deleted=True, was_blocked=was_blocked)
    if identity.merged_into_id and identity.seats.exists():
        blank.merged_into_id = identity.merged_into_id
    blank.set_unusable_password()
    return blank
