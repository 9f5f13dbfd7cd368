"""Export the standings as JSON for a program, and as CSV for a spreadsheet."""

import csv
import io
import re

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games import clock
from games.features.tournaments import queries
from games.tournaments.reading import read_field
from games.web.lookup import tournament_at

# This finds where a spreadsheet could read a formula: at a cell's start, which in some countries follows a semicolon.
FORMULA = re.compile(r'(?:^|(?<=;))(?=[\s"]*[-=+@\uff1d\uff0b\uff0d\uff20])')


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
