from django.urls import path

from games.features.challenges import pages

urlpatterns = [
    path("m/<str:code>/challenge/", pages.send, name="send-challenge"),
    path("c/<str:code>/", pages.page, name="challenge"),
    path("c/<str:code>/accept/", pages.accept, name="accept"),
    path("c/<str:code>/reply/", pages.reply, name="reply"),
]
