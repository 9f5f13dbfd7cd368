"""Show the head-to-head of two players."""

from itertools import accumulate

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.features.profiles.forms import Filters
from games.features.profiles.queries import history
from games.features.profiles.queries.rivals import meetings_shown
from games.models import Player, Rating
from games.play.careers.counting import career_of
from games.web.charts import line_chart
from games.web.lookup import Missing, player_named


@require_safe
@never_cache
def rivalry(request: HttpRequest, rival_id: int, name: str | None = None) -> HttpResponse:
    player, filters = player_named(request, name), Filters(request)
    rival = Player.objects.filter(id=rival_id).exclude(id=player.id).first()
    if rival is None or not filters.is_valid():
        raise Missing(_("There is no race between those two to show."))
    selection = filters.selection(player)
    seats = history.seats_against(selection, rival)
    head_to_head = meetings_shown(selection, career_of(selection)).against(rival.id)
    if not head_to_head.races or not (meetings := history.meetings(seats, rival)):
        raise Missing(_("There is no race between those two to show."))
    # The lead is worked back from what it is now, so that only the latest races are read.
    steps = ((own > theirs) - (own < theirs) for _at, own, theirs in meetings)
    leads = accumulate(steps, initial=head_to_head.ahead - head_to_head.behind)
    moments = [each.finished_at for each in (*meetings, meetings[-1])]
    points = list(zip(moments, leads, strict=True))[::-1]
    nametag, ratings = selection.nametags([rival])[rival.id], Rating.objects.in_bulk([player.id, rival.id])
    context = {
        "player": player,
        "rival": nametag,
        "both": [(player.own_nametag, ratings.get(player.id)), (nametag, ratings.get(rival.id))],
        "head_to_head": head_to_head,
        "is_filtered": selection.is_filtered,
        "chart": line_chart(points),
        **history.page(seats, filters.page_number)._asdict(),
    }
    return render(request, "profiles/rivalry.html", context)
