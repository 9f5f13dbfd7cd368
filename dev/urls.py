"""The site to develop on has the real site's pages, and one that shows the design system."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path

from games.core import clock
from games.models import Player
from games.web.charts import spread_chart, trend_chart
from golfsite import urls


def style(request: HttpRequest) -> HttpResponse:
    context = {
        "players": Player.objects.order_by("id")[:8],
        "palettes": ["meadow", "dawn", "seaside", "autumn"],
        "looks": ["plain", "loss", "contest"],
        "spread": spread_chart({-2: 1, -1: 3, 0: 6, 1: 9, 2: 7, 3: 5, 4: 4, 5: 2, 6: 1}),
        "trend": trend_chart([(day * clock.DAY_MS, figure) for day, figure in enumerate([5.2, 4.6, 4.8, 3.9, 3.1])]),
    }
    return render(request, "style.html", context)


urlpatterns = [path("style/", style), *urls.urlpatterns]
handler400, handler403, handler404, handler500 = urls.handler400, urls.handler403, urls.handler404, urls.handler500
