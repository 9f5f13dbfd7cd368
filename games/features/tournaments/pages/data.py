"""Export the standings as JSON or CSV for a program, and as a workbook for a person."""

import csv
import io
import re
from datetime import UTC, datetime

import xlsxwriter
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.core import clock
from games.features.tournaments import queries
from games.play.tournaments.reading import read_field
from games.web.lookup import tournament_at

# This finds where a spreadsheet could read a formula: at a cell's start, which in some countries follows a semicolon.
FORMULA = re.compile(r'(?:^|(?<=;))(?=[\s"]*[-=+@\uff1d\uff0b\uff0d\uff20])')
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
NAME_WIDTH, FIGURE_WIDTH = 30, 12  # in characters


@require_safe
@never_cache
def standings(request: HttpRequest, code: str, number: int | None = None) -> HttpResponse:
    field, now = read_field(tournament_at(request, code, number).contest_id), clock.now()
    rows = [
        {
            "name": row.entrant.name,
            "place": row.place,
            "total": row.entrant.total.score,
            "time_ms": row.entrant.total.time_ms,
            "scores": [each.score for each in row.entrant.results],
            "forecast": round(field.likely_total(row.entrant, now), 1),
        }
        for row in queries.result_rows(field)
    ]
    return JsonResponse({"phase": field.phase(now), "hole": field.hole, "holes": field.holes, "rows": rows})


@require_safe
@never_cache
def results(request: HttpRequest, code: str, number: int | None = None) -> HttpResponse:
    tournament = tournament_at(request, code, number)
    field, text = read_field(tournament.contest_id), io.StringIO()
    sheet = csv.writer(text)
    sheet.writerow(["place", "name", "total", "time_ms", *range(1, field.hole - field.is_open + 1)])
    for row in queries.result_rows(field):
        entrant = row.entrant
        sheet.writerow(
            [row.place, FORMULA.sub("'", entrant.name), *entrant.total, *(score for score, _ in entrant.results)]
        )
    headers = {"Content-Disposition": f'attachment; filename="golf-tournament-{tournament.number}.csv"'}
    # Excel takes a file for UTF-8 only by its byte order mark.
    return HttpResponse(text.getvalue().encode("utf-8-sig"), content_type="text/csv; charset=utf-8", headers=headers)


@require_safe
@never_cache
def workbook(request: HttpRequest, code: str, number: int | None = None) -> HttpResponse:
    """Return the results with a type on each cell, so that no country's separators matter and no name is a formula."""
    tournament = tournament_at(request, code, number)
    field, file = read_field(tournament.contest_id), io.BytesIO()
    hands = [_("Hand %(number)s") % {"number": each} for each in range(1, field.hole - field.is_open + 1)]
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        book.set_properties({"created": datetime.fromtimestamp(tournament.created_at / 1000, UTC)})
        sheet = book.add_worksheet(_("Standings"))
        bold, as_text = book.add_format({"bold": True}), book.add_format({"num_format": "@"})
        as_a_duration = book.add_format({"num_format": "[mm]:ss.000"})
        sheet.write_row(0, 0, [_("Place"), _("Player"), _("Total"), _("Time"), *hands], bold)
        for line, row in enumerate(queries.result_rows(field), start=1):
            entrant = row.entrant
            sheet.write_number(line, 0, row.place)
            sheet.write_string(line, 1, entrant.name, as_text)
            sheet.write_number(line, 2, entrant.total.score)
            sheet.write_number(line, 3, entrant.total.time_ms / clock.DAY_MS, as_a_duration)
            sheet.write_row(line, 4, [each.score for each in entrant.results])
        sheet.set_column(1, 1, NAME_WIDTH)
        sheet.set_column(2, 3 + len(hands), FIGURE_WIDTH)
        sheet.freeze_panes(1, 0)
    headers = {"Content-Disposition": f'attachment; filename="golf-tournament-{tournament.number}.xlsx"'}
    return HttpResponse(file.getvalue(), content_type=XLSX, headers=headers)
