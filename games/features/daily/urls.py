from django.urls import path

from games.features.daily import pages

urlpatterns = [
    path("daily/", pages.page, name="daily"),
    path("daily/play/", pages.play, name="play-daily"),
    path("daily/<str:on>/", pages.page, name="day"),
    path("daily/<str:on>/practise/", pages.practise, name="practise-day"),
]
