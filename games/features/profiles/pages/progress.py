"""Tell a result's sheet what its match did to the viewer's handicap. The sheet asks once it is in sight."""

from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.features.profiles.queries.progress import is_being_judged, progress_in
from games.web.lookup import visit_by_code
from games.web.visitors import visitor


@require_safe
@never_cache
def after_a_match(request: HttpRequest, code: str) -> HttpResponse:
    """Return the markup, which is empty if the match did not count. Until that is known, the status is 202."""
    match, player = visit_by_code(request, code).match, visitor(request)
    if player and is_being_judged(match, player):
        return HttpResponse(status=HTTPStatus.ACCEPTED)
    return render(request, "profiles/progress.html", {"progress": progress_in(match, player) if player else None})
