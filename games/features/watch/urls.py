from django.urls import path

from games.features.watch.pages import lists, replay, tv

urlpatterns = [
    path("watch/", lists.watch, name="watch"),
    path("watch/bots/", lists.exhibition, name="exhibition"),
    path("tv/", tv.tv, name="tv"),
    path("tv/ask/", tv.ask, name="tv-ask"),
    path("m/<str:code>/replay/", replay.replay, name="replay"),
]
