"""Write the rows of a tournament's results once for a whole room, which opens them at the same moment."""

from dataclasses import dataclass

from django.template.loader import get_template
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from games.features.tournaments import queries
from games.models import Entry, Tournament
from games.play.tournaments.reading import read_field
from games.web.shared_work import shared

PODIUM = 3
LEADERS = 100  # A larger room is shown so many, and has a link to the rest.


@dataclass(frozen=True)
class ResultsTable:
    closed: range  # the numbers of the holes that have closed
    has_ties: bool
    podium: list[queries.ResultRow]
    cells: dict[int, str]  # Each entry's row is here by the entry's id, the leader's first.

    def rows(self, own: Entry | None, *, is_whole: bool) -> list[SafeString]:
        """Return the rows of the leaders and the viewer, or else everyone's."""
        own_id = own.id if own else None
        return [
            mark_safe(f'<tr class="yours">{cells}</tr>' if entry_id == own_id else f"<tr>{cells}</tr>")
            for index, (entry_id, cells) in enumerate(self.cells.items())
            if is_whole or index < LEADERS or entry_id == own_id
        ]


def table_of(tournament: Tournament, *, is_organiser: bool) -> ResultsTable:
    key = (ResultsTable, tournament.id, get_language(), is_organiser)
    return shared(key, lambda: _write(tournament, is_organiser=is_organiser))


def _write(tournament: Tournament, *, is_organiser: bool) -> ResultsTable:
    rows, codes = queries.result_rows(read_field(tournament.contest_id)), queries.match_codes(tournament)
    closed = range(1, 1 + max((len(row.entrant.results) for row in rows), default=0))
    template = get_template("tournaments/result_cells.html")
    context = {"club": tournament.club, "closed": closed, "is_organiser": is_organiser}
    cells = {
        row.entrant.id: template.render(context | {"row": row, "code": codes.get(row.entrant.match_id)}) for row in rows
    }
    return ResultsTable(closed, any(row.is_by_time for row in rows), rows[:PODIUM], cells)
