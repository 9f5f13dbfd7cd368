from django.urls import path

from games.features.profiles.pages import data, leaderboard, profile, progress, racing, rivalry

urlpatterns = [
    path("me/", profile.me, name="me"),
    path("you/", profile.newcomer, name="newcomer"),
    path("me/figures.json", data.figures_json),
    path("me/against/<int:rival_id>/", rivalry.rivalry),
    path("players/", leaderboard.leaderboard, name="leaderboard"),
    path("players/<str:name>/", profile.profile, name="profile"),
    path("players/<str:name>/figures.json", data.figures_json),
    path("players/<str:name>/against/<int:rival_id>/", rivalry.rivalry),
    path("players/<str:name>/race/", racing.race),
    path("m/<str:code>/handicap/", progress.after_a_match, name="progress"),
]
