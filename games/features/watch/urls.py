from django.urls import path

from games.features.watch import pages

urlpatterns = [
    path("watch/", pages.watch, name="watch"),
    path("watch/bots/", pages.exhibition, name="exhibition"),
    path("m/<str:code>/replay/", pages.replay, name="replay"),
]
