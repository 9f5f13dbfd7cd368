from django.urls import path

from games.features.practice import pages

urlpatterns = [
    path("m/<str:code>/retry/", pages.retry, name="retry"),
    path("m/<str:code>/restart/", pages.restart, name="restart"),
    path("m/<str:code>/undo/", pages.undo, name="undo"),
    path("learn/", pages.rules, name="rules"),
    path("learn/strategy/", pages.strategy, name="strategy"),
    path("learn/try/<str:name>/", pages.lesson, name="lesson"),
    path("help/", pages.help_page, name="help"),
    path("help/guide/", pages.guide_page, name="guide"),
    path("t/<str:code>/warm-up/", pages.warm_up, name="warm-up"),
]
