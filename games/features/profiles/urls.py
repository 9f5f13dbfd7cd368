from django.urls import path

from games.features.profiles import pages

urlpatterns = [
    path("me/", pages.me, name="me"),
    path("players/", pages.leaderboard, name="leaderboard"),
    path("players/<str:name>/", pages.profile, name="profile"),
]
