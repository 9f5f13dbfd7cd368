from django.urls import path

from games.features.daily.pages import days

urlpatterns = [
    path("today", days.present_day),
    path("daily/", days.page, name="daily"),
    path("daily/play/", days.play, name="play-daily"),
    path("daily/<str:on>/", days.page, name="day"),
    path("daily/<str:on>/play/", days.play, name="play-day"),
    path("daily/<str:on>/practise/", days.practise, name="practise-day"),
]
