"""Write the rows of a tournament's results once for a whole room, which opens them at the same moment."""

from dataclasses import dataclass
from itertools import accumulate

from django.template.loader import get_template
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from games.features.tournaments import queries
from games.models import Entry, Tournament
from games.play.tournaments.reading import read_field
from games.web.shared_work import shared

PODIUM = 3
ROW, OWN_ROW = "<tr>", '<tr class="yours">'


@dataclass(frozen=True)
class ResultsTable:
    closed: range  # the numbers of the holes that have closed
    has_ties: bool
    podium: list[queries.ResultRow]
    html: str  # the rows, the leader first
    starts: dict[int, int]  # where each row starts in `html`, by the entry's id

    def rows(self, own: Entry | None) -> SafeString:
        if own is None or own.id not in self.starts:
            return mark_safe(self.html)
        start = self.starts[own.id]
        return mark_safe(self.html[:start] + OWN_ROW + self.html[start + len(ROW) :])


def table_of(tournament: Tournament, *, is_organiser: bool) -> ResultsTable:
    key = (ResultsTable, tournament.id, get_language(), is_organiser)
    return shared(key, lambda: _write(tournament, is_organiser=is_organiser))


def _write(tournament: Tournament, *, is_organiser: bool) -> ResultsTable:
    rows, codes = queries.result_rows(read_field(tournament.contest_id)), queries.match_codes(tournament)
    closed = range(1, 1 + max((len(row.entrant.results) for row in rows), default=0))
    template = get_template("tournaments/result_cells.html")
    context = {"club": tournament.club, "closed": closed, "is_organiser": is_organiser}
    cells = [template.render(context | {"row": row, "code": codes.get(row.entrant.match_id)}) for row in rows]
    written = [f"{ROW}{each}</tr>" for each in cells]
    starts = dict(zip((row.entrant.id for row in rows), accumulate(map(len, written), initial=0), strict=False))
    return ResultsTable(closed, any(row.is_by_time for row in rows), rows[:PODIUM], "".join(written), starts)
