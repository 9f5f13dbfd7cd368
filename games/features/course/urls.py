from django.urls import path

from games.features.course.pages import course_map, trying

urlpatterns = [
    path("course/", course_map.page, name="course"),
    path("course/<str:number>/", course_map.page, name="course"),
    path("course/<str:number>/card.json", course_map.card),
    path("course/<str:number>/<str:hole>/play/", trying.play, name="play-hole"),
]
