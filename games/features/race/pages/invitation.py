"""A club's invitation says who asks, takes a name, and is enough to get in."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games.core.words import gettext_noop
from games.features.daily.services import play_the_daily
from games.features.race.pages.match import current_race_or_lobby
from games.features.race.queries.invitation import Invitation, invitation_to
from games.features.turns.pages import take_a_turn
from games.live.usage import usage
from games.models import Club, Player
from games.people.members import claims, membership
from games.play.clubs import admission, pairs
from games.web import open_invitation
from games.web.lookup import by_code
from games.web.naming import NameForm
from games.web.visitors import as_player, limit_new_matches, visitor

NO_INVITATION = gettext_noop(
    "No invitation has that code. It may be mistyped, or renewed: ask your friend for the new one."
)


@require_safe
@never_cache
def page(request: HttpRequest, code: str) -> HttpResponse:
    """Show the invitation to someone who is not in the club. With `daily` it came with a daily deal's result."""
    club = club_invited_to(request, code)
    if membership.players_of(club).filter(player=request.user.pk).exists():
        return redirect("daily" if "daily" in request.GET else club.link)
    if membership.was_removed(club, request.user.pk):
        return redirect("knock", club.code)
    usage.invitations_opened += 1
    return _show(request, club, NameForm(request))


@require_http_methods(["GET", "POST"])
@never_cache
def join(request: HttpRequest, code: str) -> HttpResponse:
    """Join the club, and go to its table. With `then`, go straight on to the `turn` or the `daily` deal instead."""
    club, form = club_invited_to(request, code), NameForm(request)
    if request.method == "GET":
        return redirect("invitation", code)
    if not form.is_valid():
        return _show(request, club, form, status=400)
    if not membership.find(club, request.user.pk):
        membership.require_room(club)  # Refuse before a guest is made for nothing.
    player = as_player(request, form.typed_name)
    if "existing" in request.POST:
        club = pairs.lead_to_the_existing_club(club, player)
    namesake = claims.namesake_of(club, player)
    match = current_race_or_lobby(request, club)
    admission.join_by_invitation(club, player)
    open_invitation.forget(request)
    if namesake and not namesake.player.is_guest and player.is_guest:
        sentence = _("%(name)s is in this club with an account. If that is you, sign in, and you are one player.")
        link = reverse("login", query={"next": club.invitation_path})
        messages.info(
            request, format_html('{} <a href="{}">{}</a>', sentence % {"name": player.name}, link, _("Sign in"))
        )
    if namesake or not membership.find_seatable(club, player.id):
        return redirect(match)  # One who may be a member already is asked that before they use up a deal.
    return _go_on(request, club, player) or redirect(match)


def club_invited_to(request: HttpRequest, code: str) -> Club:
    return pairs.led_to(by_code(request, code, membership.find_by_invitation, NO_INVITATION), request.user.pk)


def _go_on(request: HttpRequest, club: Club, player: Player) -> HttpResponse | None:
    """Return the answer that leads on to what the form asked for, or None if that is the club's table."""
    then = request.POST.get("then")
    if then == "daily":
        limit_new_matches(request)
        return redirect(play_the_daily(player, timezone.get_current_timezone()))
    if then == "turn" and invitation_to(club, player.id).leads_to_a_turn:
        return take_a_turn(request, club, player)
    return None


def _show(request: HttpRequest, club: Club, form: NameForm, status: int = 200) -> HttpResponse:
    invitation = invitation_to(club, request.user.pk)
    is_for_the_daily = "daily" in request.GET or request.POST.get("then") == "daily"
    context = {
        "club": club,
        "invitation": invitation,
        "match": invitation.match,
        "preview": _preview(invitation, is_for_the_daily=is_for_the_daily),
        "form": form,
        "existing": pairs.existing_club(club, visitor(request)),
        "is_for_the_daily": is_for_the_daily,
        "path_to_try": reverse("try-before-joining", args=[club.invitation]) + ("?daily" if is_for_the_daily else ""),
    }
    return render(request, "race/invitation.html", context, status=status)


def _preview(invitation: Invitation, *, is_for_the_daily: bool) -> str:
    """Return the line that a chat app shows for the link, which says whose turn it is."""
    if is_for_the_daily:
        return _("Play today’s deal at Golf Solitaire with us")
    if invitation.have_played:
        names = {"name": invitation.have_played.named[0].nametag.name}
        if invitation.awaited.count != 1:
            return _("%(name)s has played. Your turn.") % names
        return _("%(name)s has played. Your turn, %(friend)s.") % (
            names | {"friend": invitation.awaited.named[0].nametag.name}
        )
    if invitation.has_a_new_result:
        return _("The result is in")
    if invitation.asker:
        return _("%(name)s has dealt you in at Golf Solitaire") % {"name": invitation.asker.nametag.name}
    return _("A race at Golf Solitaire")
