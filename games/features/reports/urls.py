from django.urls import path

from games.features.reports import pages

urlpatterns = [
    path("m/<str:code>/report/", pages.in_a_match, name="report-in-match"),
    path("players/<str:name>/report/", pages.on_a_profile, name="report-player"),
]
