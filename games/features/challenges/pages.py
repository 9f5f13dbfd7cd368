"""These views show a challenge, send one, and take one up."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games.core.protocol.refusals import Cause, Refused
from games.core.words import gettext_noop
from games.features.challenges import queries, services
from games.matches import access
from games.models import Challenge, Day, Player
from games.models.contest import in_time
from games.web.invite import Invite
from games.web.lookup import by_code, hole_asked_for, visit_by_code
from games.web.naming import NameForm, leads_into_a_match, leads_to_a_friend
from games.web.sharing import boast
from games.web.visitors import visitor
from games.web.wording import say
from games.web.zones import today

NO_CHALLENGE = gettext_noop("No challenge has that code. It may be mistyped, or withdrawn.")


def challenge_by_code(request: HttpRequest, typed: str) -> Challenge:
    return by_code(request, typed, queries.find_challenge, NO_CHALLENGE)


@leads_to_a_friend
def send(request: HttpRequest, code: str) -> HttpResponse:
    hand = hole_asked_for(request, visit_by_code(request, code).holes()).yours
    if hand is None:
        raise Refused(Cause.NOT_SEATED)
    return redirect(services.send(hand.id))


@require_safe
@never_cache
def page(request: HttpRequest, code: str) -> HttpResponse:
    challenge, player_id = challenge_by_code(request, code), request.user.pk
    (table,) = queries.tables_of([challenge])
    is_sender = challenge.sender.id == player_id
    if is_sender:
        services.mark_as_seen(table.replies)
    replied, obstacle = queries.own_reply(challenge, player_id), queries.obstacle(challenge, player_id)
    invite = Invite(challenge.get_absolute_url())
    own_entry = replied or in_time().filter(contest=challenge.daily, player=player_id).select_related("match").first()
    context = {
        "challenge": challenge,
        "is_sender": is_sender,
        "table": table,
        "own_entry": own_entry,
        "duel": queries.duel(challenge, own_entry),
        "may_reply": replied is None and not challenge.has_expired,
        "obstacle": say(Refused(obstacle)) if obstacle else "",
        "sealed_day": Day.objects.filter(contest=challenge.daily).first()
        if access.is_sealed(challenge.daily)
        else None,
        "today": today(),
        "form": NameForm(request),
        "invite": invite,
        "share_text": boast([(challenge.to_beat.score, challenge.hand.moves)], invite.link) if is_sender else None,
    }
    return render(request, "challenges/page.html", context)


@leads_into_a_match
def accept(request: HttpRequest, player: Callable[[], Player], code: str) -> HttpResponse:
    challenge = challenge_by_code(request, code)
    if obstacle := queries.obstacle(challenge, request.user.pk):  # Refuse before a guest is made for nothing.
        raise Refused(obstacle)
    return redirect(services.accept(challenge, player()))


@require_POST
def reply(request: HttpRequest, code: str) -> HttpResponse:
    challenge = challenge_by_code(request, code)
    if player := visitor(request):
        services.reply_with_own_attempt(challenge, player)
    return redirect(challenge)
