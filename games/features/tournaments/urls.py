from django.urls import path

from games.features.tournaments.pages import data, organising, viewing

urlpatterns = [
    path("t/", organising.create, name="new-tournament"),
    path("t/<str:code>/", viewing.page, name="tournament"),
    path("t/<str:code>/join/", viewing.join, name="enter"),
    path("t/<str:code>/play/", viewing.play, name="play-tournament"),
    path("t/<str:code>/screen/", viewing.screen, name="screen"),
    path("t/<str:code>/standings.json", data.standings),
    path("t/<str:code>/results.csv", data.results),
    path("t/<str:code>/<int:number>/", viewing.results, name="tournament-results"),
    path("t/<str:code>/<int:number>/standings.json", data.standings),
    path("t/<str:code>/<int:number>/results.csv", data.results, name="tournament-csv"),
    path("t/<str:code>/start/", organising.start, name="start-hole"),
    path("t/<str:code>/end/", organising.end, name="end-hole"),
    path("t/<str:code>/pace/", organising.pace, name="set-pace"),
    path("t/<str:code>/entry/", organising.entry, name="set-entry"),
    path("t/<str:code>/again/", organising.again, name="hold-again"),
    path("t/<str:code>/season/", organising.season, name="new-season"),
    path("t/<str:code>/entrants/<int:entry_id>/", organising.entrant, name="entrant"),
    path("t/<str:code>/entrants/<int:entry_id>/remove/", organising.remove),
    path("t/<str:code>/let-in/", organising.let_in, name="let-back-in"),
]
