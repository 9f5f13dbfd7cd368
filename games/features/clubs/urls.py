from django.urls import path

from games.features.clubs import pages

urlpatterns = [
    path("clubs/", pages.yours, name="clubs"),
    path("clubs/<str:code>/", pages.club, name="club"),
    path("clubs/<str:code>/races/", pages.races, name="club-races"),
    path("clubs/<str:code>/standings.json", pages.figures, name="club-figures"),
    path("clubs/<str:code>/invitation/", pages.renew_invitation, name="renew-invitation"),
    path("clubs/<str:code>/name/", pages.rename, name="rename-club"),
    path("clubs/<str:code>/leave/", pages.leave, name="leave-club"),
    path("clubs/<str:code>/members/", pages.everyone, name="members"),
    path("clubs/<str:code>/members/<int:member_id>/", pages.member, name="member"),
    path("clubs/<str:code>/members/<int:member_id>/remove/", pages.remove, name="remove-member"),
    path("clubs/<str:code>/members/<int:member_id>/hand-over/", pages.hand_over, name="hand-over"),
]
