from django.urls import path

from games.features.race import pages

urlpatterns = [
    path("m/<str:code>/", pages.page, name="match"),
    path("m/<str:code>/join/", pages.join, name="join"),
    path("m/<str:code>/result/", pages.result, name="result"),
    path("m/<str:code>/summary/", pages.summary, name="summary"),
]
