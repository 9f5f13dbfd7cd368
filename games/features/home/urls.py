from django.urls import path

from games.features.home.pages import codes, home, new_match

urlpatterns = [
    path("", home.page, name="home"),
    path("m/", new_match.create, name="create"),
    path("new/", new_match.own_terms, name="own-terms"),
    path("new/friend/", new_match.invite, name="invite"),
    path("join/", codes.find, name="find"),
]
