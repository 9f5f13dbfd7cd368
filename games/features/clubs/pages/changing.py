"""With these forms a member leaves a club, and its owner runs it."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from games.features.clubs.forms import ClubNameForm
from games.features.clubs.pages.viewing import club_page, own_club
from games.play.clubs import managing
from games.web.visitors import signed_in


@require_POST
def renew_invitation(request: HttpRequest, code: str) -> HttpResponse:
    found = own_club(request, code)
    managing.renew_invitation(found, signed_in(request))
    messages.success(request, _("The club has a new invitation. The old link no longer works."))
    return redirect(found)


@require_POST
def rename(request: HttpRequest, code: str) -> HttpResponse:
    found = own_club(request, code)
    form = ClubNameForm(request.POST, initial={"name": found.name})
    if not form.is_valid():
        return club_page(request, found, form, status=400)
    managing.rename(found, signed_in(request), form.value_of("name"))
    return redirect(found)


@require_POST
def leave(request: HttpRequest, code: str) -> HttpResponse:
    managing.leave(own_club(request, code), signed_in(request))
    messages.success(request, _("You have left the club."))
    return redirect("home")


@require_POST
def remove(request: HttpRequest, code: str, member_id: int) -> HttpResponse:
    found = own_club(request, code)
    managing.remove(found, signed_in(request), member_id)
    return redirect(found)


@require_POST
def hand_over(request: HttpRequest, code: str, member_id: int) -> HttpResponse:
    found = own_club(request, code)
    managing.hand_over(found, signed_in(request), member_id)
    return redirect(found)
