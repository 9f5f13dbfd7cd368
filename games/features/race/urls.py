from django.urls import path

from games.features.race.pages import match, seats, terms

urlpatterns = [
    path("m/<str:code>/", match.page, name="match"),
    path("m/<str:code>/result/", match.result, name="result"),
    path("m/<str:code>/summary/", match.summary, name="summary"),
    path("m/<str:code>/join/", seats.join, name="join"),
    path("m/<str:code>/knock/", seats.knock, name="knock"),
    path("m/<str:code>/terms/", terms.change, name="terms"),
]
