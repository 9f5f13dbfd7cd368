"""A career is what a stretch of one player's matches adds up to. Two stretches can be joined. It does no I/O."""

import heapq
from collections import Counter
from collections.abc import Sequence

from msgspec import Struct, field

from games.core.results.totals import Best, Finish, FinishedMatch, HeadToHead, Totals

RIVALS = 10
_SUMS = ("races", "wins", "big_races", "podiums", "hands", "helped", "winnable", "perfect", "off_the_best")


class Meetings(Struct, array_like=True):
    """Each list has a rival's id once for each race that ended so. Lists are quicker to join than counts."""

    ahead: list[int] = field(default_factory=list)
    level: list[int] = field(default_factory=list)
    behind: list[int] = field(default_factory=list)

    def add(self, rival_id: int, own_place: int, their_place: int) -> None:
        if own_place == their_place:
            self.level.append(rival_id)
        else:
            (self.ahead if own_place < their_place else self.behind).append(rival_id)

    def extend(self, later: "Meetings") -> None:
        self.ahead += later.ahead
        self.level += later.level
        self.behind += later.behind

    def against(self, rival_id: int) -> HeadToHead:
        return HeadToHead(self.ahead.count(rival_id), self.level.count(rival_id), self.behind.count(rival_id))

    def most_met(self) -> dict[int, HeadToHead]:
        races = Counter(self.ahead + self.level + self.behind)
        rival_ids = heapq.nlargest(RIVALS, sorted(races), key=races.__getitem__)
        return {rival_id: self.against(rival_id) for rival_id in rival_ids}


class Career(Struct, array_like=True):
    totals: Totals = field(default_factory=Totals)
    first_streak: int = 0  # the wins before the first race that was not one
    meetings: Meetings = field(default_factory=Meetings)
    public_meetings: Meetings = field(default_factory=Meetings)

    def add(self, match: FinishedMatch, own: Sequence[Finish], *, has_rivals: bool) -> None:
        """Add the next match. `own` has the player's finishes in it, of which only a bot has several."""
        if any(finish.hands for finish in own):
            self.totals.add(match, own)
        if self.totals.wins == self.totals.races:
            self.first_streak = self.totals.wins
        if has_rivals and not match.is_chosen:
            self._add_meetings(match, own[0])

    def extend(self, later: "Career") -> None:
        """Join on the stretch that follows this one."""
        own, theirs = self.totals, later.totals
        own.best_streak = max(own.best_streak, theirs.best_streak, own.streak + later.first_streak)
        self.first_streak += later.first_streak if own.wins == own.races else 0
        own.streak = theirs.streak + (own.streak if theirs.wins == theirs.races else 0)
        for name in _SUMS:
            setattr(own, name, getattr(own, name) + getattr(theirs, name))
        for score, hands in theirs.spread.items():
            own.spread[score] = own.spread.get(score, 0) + hands
        own.best_score = _lower(own.best_score, theirs.best_score)
        own.fastest_clear_ms = _lower(own.fastest_clear_ms, theirs.fastest_clear_ms)
        own.longest_run = max(filter(None, (own.longest_run, theirs.longest_run)), key=_figure, default=None)
        for holes, best in theirs.best_rounds.items():
            own.best_rounds[holes] = min(own.best_rounds.get(holes, best), best, key=_figure)
        self.meetings.extend(later.meetings)
        self.public_meetings.extend(later.public_meetings)

    def _add_meetings(self, match: FinishedMatch, own: Finish) -> None:
        """A bot that fills several seats is one rival, with the best of their places."""
        places = {each.player_id: each.place for each in reversed(match.finishes) if each.player_id != own.player_id}
        for rival_id, place in places.items():
            self.meetings.add(rival_id, own.place, place)
            if not match.is_private:
                self.public_meetings.add(rival_id, own.place, place)


def _figure(best: Best) -> int:
    return best.figure


def _lower(earlier: Best | None, later: Best | None) -> Best | None:
    """Return the lower of two bests. Of two that are equal, the earlier stands."""
    return min(filter(None, (earlier, later)), key=_figure, default=None)
