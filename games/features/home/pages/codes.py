"""This view asks for a code, and leads to whatever it names."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from games.features.challenges.queries import find_challenge
from games.matches.finding import find_match
from games.models import Challenge, Match
from games.people.members.membership import find_by_invitation
from games.people.players import keys, links
from games.play.tournaments.finding import find_tournament
from games.web.lookup import NO_MATCH, by_code

MAX_TYPED = 500  # A whole message may be pasted.


@require_safe
def find(request: HttpRequest) -> HttpResponse:
    if "code" not in request.GET:
        return render(request, "home/code.html")
    typed = request.GET["code"][:MAX_TYPED]
    if key := keys.key_in(typed):
        return redirect("use-key", keys.spelled(key))
    try:
        return redirect(by_code(request, typed, _named_by, NO_MATCH))
    except Http404 as error:
        return render(request, "home/code.html", {"typed_code": typed, "code_error": str(error)}, status=404)


def _named_by(code: str) -> Match | Challenge | str | None:
    if tournament := find_tournament(code):
        return tournament.club.link
    if club := find_by_invitation(code):
        return club.invitation_path
    if links.find(code):
        return reverse("use-code", args=[code])
    return find_match(code) or find_challenge(code)
