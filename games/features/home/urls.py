from django.urls import path

from games.features.home import pages

urlpatterns = [
    path("", pages.home, name="home"),
    path("m/", pages.create, name="create"),
    path("join/", pages.find, name="find"),
]
