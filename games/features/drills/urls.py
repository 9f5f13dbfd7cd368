from django.urls import path

from games.features.drills import pages

urlpatterns = [
    path("train/", pages.train, name="train"),
    path("train/answer/", pages.answer, name="answer-drill"),
]
