"""The host changes a lobby's terms."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from games.core.protocol.refusals import Cause, Refused
from games.features.race.forms import NewTermsForm
from games.features.race.queries.lobby import present_terms
from games.features.race.services import remember_difficulty
from games.matches import lobby
from games.web.lookup import visit_by_code
from games.web.visitors import limit_new_matches, signed_in
from games.web.wording import say


@require_http_methods(["GET", "POST"])
def change(request: HttpRequest, code: str) -> HttpResponse:
    visit = visit_by_code(request, code)
    if request.method == "GET":
        return redirect(visit.match)
    if not visit.seating().is_seated:
        raise Refused(Cause.NOT_SEATED)
    form = NewTermsForm(request, present_terms(visit))
    if form.is_valid():
        limit_new_matches(request)
        try:
            lobby.change_terms(visit.match.id, signed_in(request).id, form.terms())
            remember_difficulty(signed_in(request), form.chosen_difficulty)
            return redirect(visit.match)
        except Refused as refusal:
            form.add_error(None, say(refusal))
    return render(request, "race/terms.html", {"match": visit.match, "terms_form": form}, status=400)
