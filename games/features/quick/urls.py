from django.urls import path

from games.features.quick import pages

urlpatterns = [
    path("quick/", pages.queue, name="quick"),
    path("quick/ask/", pages.ask, name="quick-ask"),
    path("quick/start/", pages.start, name="quick-start"),
    path("quick/ghost/", pages.ghost, name="quick-ghost"),
    path("quick/cancel/", pages.cancel, name="quick-cancel"),
]
