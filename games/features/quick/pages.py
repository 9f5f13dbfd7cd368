"""These views join the queue for a quick race, poll it, start without a person, and leave it."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from games.features.home.pages.new_match import refused
from games.features.quick.forms import QueueForm
from games.features.quick.services import start_now
from games.infrastructure.limits import Limit
from games.models import Ticket
from games.play.quick import pairing
from games.web.repeats import meant_to_repeat
from games.web.visitors import as_player, limit_new_matches, visitor


@require_http_methods(["GET", "POST"])
@never_cache
def queue(request: HttpRequest) -> HttpResponse:
    if request.method == "GET":
        ticket = Ticket.objects.filter(player=request.user.pk).exclude(match__begun_at__isnull=False).first()
        if ticket is None:
            return redirect("home")
        return render(request, "quick/page.html", {"ticket": ticket})
    form = QueueForm(request)
    form.go_without_a_name()
    if not form.is_valid():
        return refused(request)
    limit_new_matches(request)
    pairing.enter(as_player(request, form.typed_name), private=form.cleaned_data["private"])
    return redirect(reverse("quick") + ("?wait" if form.cleaned_data["wait"] else ""))


@meant_to_repeat
@require_POST
def ask(request: HttpRequest) -> HttpResponse:
    """Tell a waiting page where to go: nowhere yet, to the race, or home if its ticket is gone."""
    ticket = None
    if player := visitor(request):
        Limit.QUEUE_POLLS.spend(player.id)
        ticket = pairing.ask(player)
    if ticket is None:
        return JsonResponse({"go": "/"})
    if pairing.offers_a_ghost(ticket):
        return JsonResponse({"go": None, "ghost": True})
    return JsonResponse({"go": ticket.match.get_absolute_url() if ticket.match else None})


@require_POST
def start(request: HttpRequest) -> HttpResponse:
    """Stop waiting, and lead to a race against whoever or whatever is there."""
    player = visitor(request)
    if player is None:
        return redirect("home")
    limit_new_matches(request)
    return redirect(start_now(player) or "home")


@require_POST
def ghost(request: HttpRequest) -> HttpResponse:
    player = visitor(request)
    if player is None:
        return redirect("home")
    limit_new_matches(request)
    return redirect(pairing.race_a_ghost(player))


@require_POST
def cancel(request: HttpRequest) -> HttpResponse:
    if player := visitor(request):
        pairing.cancel(player)
    return redirect("home")
