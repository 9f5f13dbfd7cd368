from django.urls import path

from games.features.race.pages import invitation, match, seats, terms, trying

urlpatterns = [
    path("m/<str:code>/", match.page, name="match"),
    path("m/<str:code>/result/", match.result, name="result"),
    path("m/<str:code>/summary/", match.summary, name="summary"),
    path("m/<str:code>/turns/", match.turns, name="turns"),
    path("m/<str:code>/join/", seats.join, name="join"),
    path("m/<str:code>/knock/", seats.knock, name="knock"),
    path("m/<str:code>/terms/", terms.change, name="terms"),
    path("m/<str:code>/try/", trying.before_a_race, name="try-before-a-race"),
    path("i/<str:code>/", invitation.page, name="invitation"),
    path("i/<str:code>/join/", invitation.join, name="accept-invitation"),
    path("i/<str:code>/try/", trying.before_joining, name="try-before-joining"),
]
