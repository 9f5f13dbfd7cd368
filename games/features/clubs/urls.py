from django.urls import path

from games.features.clubs.pages import changing, viewing

urlpatterns = [
    path("clubs/", viewing.yours, name="clubs"),
    path("clubs/<str:code>/", viewing.club, name="club"),
    path("clubs/<str:code>/races/", viewing.races, name="club-races"),
    path("clubs/<str:code>/standings.json", viewing.figures, name="club-figures"),
    path("clubs/<str:code>/invitation/", changing.renew_invitation, name="renew-invitation"),
    path("clubs/<str:code>/name/", changing.rename, name="rename-club"),
    path("clubs/<str:code>/leave/", changing.leave, name="leave-club"),
    path("clubs/<str:code>/members/", viewing.everyone, name="members"),
    path("clubs/<str:code>/members/<int:member_id>/", viewing.member, name="member"),
    path("clubs/<str:code>/members/<int:member_id>/remove/", changing.remove, name="remove-member"),
    path("clubs/<str:code>/members/<int:member_id>/hand-over/", changing.hand_over, name="hand-over"),
]
