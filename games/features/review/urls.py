from django.urls import path

from games.features.review import pages

urlpatterns = [
    path("m/<str:code>/review/", pages.review, name="review"),
]
