"""Keep track of which processes are alive, and of who is connected through them."""

from contextlib import suppress

from django.db import transaction
from msgspec.structs import replace

from games.core import clock
from games.core.protocol.table import Audience, Phase, Table
from games.infrastructure.bus import bus
from games.infrastructure.bus.notices import Notice
from games.infrastructure.outbox import notifications
from games.infrastructure.outbox.notifications import Occasion
from games.matches.changes import catch_up
from games.matches.tables import read_table
from games.models import ClubPresence, Match, Presence, Process, Seat
from games.models.locks import lock_matches
from games.people.members.membership import players_of

SILENCE_MS = 8_000  # A process with no heartbeat for this long is taken for dead.


def report(match_id: int, process: str, audience: Audience | None) -> Table:
    """Record the sockets that a process has open on a match, and return the table. `audience` is None if it has none.

    Presence has a revision of its own, so that a spectator's arrival makes no move in flight be judged again.
    """
    with transaction.atomic():
        lock_matches([match_id])
        before = read_table(match_id)
        table = _store(before, process, audience)
        returned_seat_ids = [seat.id for seat in before.absent if seat.sits_out and seat not in table.absent]
        if returned_seat_ids:
            Seat.objects.filter(id__in=returned_seat_ids).update(sits_out=False)
        if table.phase(clock.now()) is Phase.LOBBY and table.present() != before.present():
            return _update_lobby(table, before)
        if returned_seat_ids:
            return catch_up(match_id)
        transaction.on_commit(lambda: bus.announce(table))
    return table


def _store(table: Table, process: str, audience: Audience | None) -> Table:
    audiences = {name: each for name, each in table.audiences.items() if name != process}
    row = Presence.objects.filter(match=table.id, process=process)
    if audience is None:
        row.delete()
    else:
        audiences[process] = audience
        onlookers = " ".join(map(str, audience.onlookers))
        fields = {"seats": audience.seats, "watching": audience.watching, "onlookers": onlookers}
        if not row.update(**fields):
            Presence.objects.create(match_id=table.id, process=process, **fields)
    revision = table.presence_revision + 1
    Match.objects.filter(id=table.id).update(presence_revision=revision)
    return replace(table, audiences=audiences, presence_revision=revision)


def _update_lobby(table: Table, before: Table) -> Table:
    """Mark those who have left a lobby as not ready, and begin the race if it was waiting for someone who has come."""
    gone = [seat.id for seat in table.absent if seat not in before.absent]
    Seat.objects.filter(id__in=gone).update(ready=False, away_since=clock.now())
    table = catch_up(table.id)
    if table.present() & ~before.present():
        call_the_others(table)
    return table


def call_the_others(lobby: Table) -> None:
    """Post a notification that somebody is waiting in a club's lobby, for its members who are not there."""
    if lobby.club_id and lobby.club_code and lobby.allows.inviting and not lobby.has_begun:
        here = [seat.player_id for seat in lobby.people if seat not in lobby.absent]
        notifications.post(Occasion.WAITING, lobby.club_id, players_of(lobby.club_id).exclude(player__in=here))


def heartbeat(process: str, figures: dict[str, float] | None = None) -> None:
    row = Process(process, clock.now(), figures or {})
    Process.objects.bulk_create(
        [row], update_conflicts=True, unique_fields=["name"], update_fields=["seen_at", "figures"]
    )


def processes() -> list[str]:
    return list(Process.objects.values_list("name", flat=True))


def publish_to_every_process(notice: Notice) -> None:
    """Publish a notice to every process, once the transaction has been committed."""
    names = processes()
    transaction.on_commit(lambda: bus.publish(notice, names))


def mark_stopped(process: str) -> None:
    """Mark a process as dead at once, so that the others need not wait for its heartbeat to time out."""
    Process.objects.filter(name=process).update(seen_at=0)


def forget_dead_processes(own: str, silence_ms: int = SILENCE_MS) -> None:
    dead = Process.objects.filter(seen_at__lte=clock.now() - silence_ms).exclude(name=own)
    for process in list(dead):
        for match_id in list(Presence.objects.filter(process=process.name).values_list("match", flat=True)):
            with suppress(Match.DoesNotExist):
                report(match_id, process.name, None)
        ClubPresence.objects.filter(process=process.name).delete()
        dead.filter(name=process.name).delete()
