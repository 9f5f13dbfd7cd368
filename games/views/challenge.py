"""Challenge links: beat this."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games import clock
from games.models import Challenge, Player
from games.protocol.inbound import Refused
from games.queries.contests import find_challenge, obstacle, tried
from games.queries.results import played_holes
from games.services import contests
from games.services.moves import own_seat
from games.views.entry import leads_into_a_match
from games.views.forms import NameForm
from games.views.invite import Invite
from games.views.lookup import by_code, hole_asked_for, match_by_code
from games.views.visitors import signed_in


@require_POST
def send(request: HttpRequest, code: str) -> HttpResponse:
    hole = hole_asked_for(request, played_holes([match_by_code(request, code).id]))
    return redirect(contests.send(own_seat(hole.table, request.user.pk).hand.id, signed_in(request)))


@require_safe
@never_cache
def page(request: HttpRequest, code: str) -> HttpResponse:
    challenge, player_id = _challenge(request, code), request.user.pk
    entries, sender = tried(challenge), challenge.hand.seat.player
    if sender.id == player_id:
        contests.mark_as_seen(entries)
    context = {
        "hand": challenge.hand,
        "challenge": challenge,
        "source": challenge.hand.hole.match,
        "sender": sender,
        "is_sender": sender.id == player_id,
        "entries": entries,
        "own_entry": challenge.entries.filter(player=player_id or 0).select_related("match").first(),
        "obstacle": obstacle(challenge, player_id),
        "expired": clock.now() >= challenge.expires_at,
        "form": NameForm(request),
        "invite": Invite(challenge.get_absolute_url()),
    }
    return render(request, "challenge.html", context)


@leads_into_a_match
def accept(request: HttpRequest, player: Callable[[], Player], code: str) -> HttpResponse:
    challenge = _challenge(request, code)
    if reason := obstacle(challenge, request.user.pk):  # before a guest is made for nothing
        raise Refused("cannot_accept", reason)
    return redirect(contests.accept(challenge, player()))


def _challenge(request: HttpRequest, code: str) -> Challenge:
    return by_code(request, code, find_challenge, "No challenge has that code. It may be mistyped, or withdrawn.")
