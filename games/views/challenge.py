"""Challenge links: beat this."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games import clock
from games.models import Day, Player
from games.protocol.inbound import Refused
from games.queries import challenges
from games.queries.days import attempt_on
from games.queries.results import played_holes
from games.services import contests
from games.services.moves import own_seat
from games.views.entry import leads_into_a_match
from games.views.forms import NameForm
from games.views.invite import Invite
from games.views.lookup import challenge_by_code, hole_asked_for, match_by_code
from games.views.visitors import signed_in, visitor
from games.views.zones import today


@require_POST
def send(request: HttpRequest, code: str) -> HttpResponse:
    hole = hole_asked_for(request, played_holes([match_by_code(request, code).id]))
    return redirect(contests.send(own_seat(hole.table, request.user.pk).hand.id, signed_in(request)))


@require_safe
@never_cache
def page(request: HttpRequest, code: str) -> HttpResponse:
    challenge, player = challenge_by_code(request, code), visitor(request)
    source, sender = challenge.hand.hole.match, challenge.hand.seat.player
    (standings,) = challenges.standings([challenge])
    if sender == player:
        contests.mark_as_seen(standings.replies)
    sealed_day = Day.ending_at(source.sealed_until) if source.sealed_until else None
    replied = challenges.own_entry(challenge, request.user.pk)
    daily = attempt_on(sealed_day.number, request.user.pk) if sealed_day else None
    context = {
        "hand": challenge.hand,
        "challenge": challenge,
        "source": source,
        "sender": sender,
        "is_sender": sender == player,
        "standings": standings,
        "own_entry": replied or daily,
        "may_reply": replied is None,
        "obstacle": challenges.obstacle(challenge, request.user.pk),
        "expired": clock.now() >= challenge.expires_at,
        "sealed_day": sealed_day if sealed_day and clock.now() < sealed_day.ends_at else None,
        "today": today(),
        "form": NameForm(request),
        "invite": Invite(challenge.get_absolute_url()),
    }
    return render(request, "challenge.html", context)


@leads_into_a_match
def accept(request: HttpRequest, player: Callable[[], Player], code: str) -> HttpResponse:
    challenge = challenge_by_code(request, code)
    if reason := challenges.obstacle(challenge, request.user.pk):  # before a guest is made for nothing
        raise Refused("cannot_accept", reason)
    return redirect(contests.accept(challenge, player()))


@require_POST
def reply(request: HttpRequest, code: str) -> HttpResponse:
    challenge = challenge_by_code(request, code)
    if player := visitor(request):
        contests.reply_with_the_daily(challenge, player)
    return redirect(challenge)
