"""Keep track of which processes are alive, and of who is connected through them."""

from contextlib import suppress

from games import clock
from games.models import Match, Presence, Process, Seat
from games.protocol.table import Audience, Phase, Table
from games.services.changes import changing

SILENCE_MS = 8_000  # a process that says nothing for this long is taken for dead


def report(match_id: int, process: str, audience: Audience | None) -> Table:
    """Record the sockets that a process has open on a match; None for no socket at all."""
    with changing(match_id) as change:
        table = change.table
        row = Presence.objects.filter(match=match_id, process=process)
        if audience is None:
            row.delete()
        elif process in table.audiences:
            row.update(seats=audience.seats, watching=audience.watching)
        else:
            Presence.objects.create(
                match_id=match_id, process=process, seats=audience.seats, watching=audience.watching
            )

        if table.phase(change.now) is Phase.LOBBY:
            gone = table.present() & ~(table.present(but=process) | (audience.seats if audience else 0))
            if absent := [seat.id for seat in table.people if gone >> seat.number & 1]:
                Seat.objects.filter(id__in=absent).update(ready=False)
    return change.table


def beat(process: str, figures: dict[str, float] | None = None) -> None:
    row = Process(process, clock.now(), figures or {})
    Process.objects.bulk_create(
        [row], update_conflicts=True, unique_fields=["name"], update_fields=["seen_at", "figures"]
    )


def bow_out(process: str) -> None:
    """So that the others need not wait for its silence."""
    Process.objects.filter(name=process).update(seen_at=0)


def forget_dead_processes(own: str, silence_ms: int = SILENCE_MS) -> None:
    dead = Process.objects.filter(seen_at__lte=clock.now() - silence_ms).exclude(name=own)
    for process in list(dead):
        for match_id in list(Presence.objects.filter(process=process.name).values_list("match", flat=True)):
            with suppress(Match.DoesNotExist):
                report(match_id, process.name, None)
        dead.filter(name=process.name).delete()
