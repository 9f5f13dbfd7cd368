"""A field is a tournament at one moment: where it has got to, and how each entrant is doing. It holds no open line."""

from msgspec import Struct

from games.protocol.deadlines import COUNTDOWN_MS, IDLE_MS
from games.protocol.outbound import BestHand
from games.protocol.table import Phase
from games.rules.counts import Counts
from games.rules.forecast import Deals, forecast
from games.rules.places import Result, places_by

RELOAD_MS = 10_000
FIRST_MOVE_MS = 20_000  # after this, one who has made no move is not expected to


class Runner(Struct, frozen=True, gc=False):
    id: int  # the entry's
    player_id: int
    match_id: int
    name: str
    results: tuple[Result, ...]  # of each hole that has closed
    counts: Counts  # on the latest hole, like the rest below
    done: bool
    moved_at: int  # or when the hole began
    connected: bool

    @property
    def total(self) -> Result:
        return total_of(self.results)

    def is_absent(self, now: int) -> bool:
        """One who is only reloading is not."""
        return not self.done and now >= self.moved_at + (IDLE_MS if self.connected else RELOAD_MS)


class Field(Struct, frozen=True, gc=False):
    deals: Deals
    hole: int  # the latest that has been started; 0 before the first
    holes: int
    starts_at: int | None  # of that hole while it is open, and else of the next if it is due
    ends_at: int | None  # while a hole is open
    is_finished: bool
    is_automatic: bool
    is_entry_open: bool
    is_superseded: bool  # its club has opened a later one
    runners: tuple[Runner, ...]  # in the order of their entering
    best: BestHand | None = None  # of the latest hole, once that has closed

    @property
    def is_open(self) -> bool:
        return self.ends_at is not None

    @property
    def playing(self) -> list[Runner]:
        return [runner for runner in self.runners if self.is_open and not runner.done]

    def phase(self, now: int) -> Phase:
        if self.is_finished:
            return Phase.FINISHED
        if not self.is_open:
            return Phase.LOBBY
        return Phase.COUNTDOWN if self.starts_at and now < self.starts_at else Phase.RACING

    def is_due(self, now: int) -> bool:
        """Whether its hole is to close, or the next to have its countdown."""
        if self.ends_at is not None:
            return now >= self.ends_at or not self.playing
        return self.starts_at is not None and now >= self.starts_at - COUNTDOWN_MS

    def places(self, holes: int | None = None) -> list[int]:
        """By the holes that have closed, or by so many of them. In the order of the runners."""
        return places_by([total_of(runner.results[:holes]) for runner in self.runners])

    def heading(self, runner: Runner, now: int) -> float:
        """The total that the runner is likely to have once the open hole has closed."""
        if not self.is_open:
            return runner.total.score
        has_not_begun = runner.counts == Counts.after("") and now >= runner.moved_at + FIRST_MOVE_MS
        has_stopped = runner.done or runner.is_absent(now) or has_not_begun
        return runner.total.score + (runner.counts.score if has_stopped else forecast(self.deals, *runner.counts))


def total_of(results: tuple[Result, ...]) -> Result:
    return Result(sum([each.score for each in results]), sum([each.time_ms for each in results]))
