from django.urls import path

from games.views import errors, health, home, manifest, match

urlpatterns = [
    path("", home.home, name="home"),
    path("m/", home.create, name="create"),
    path("join/", home.find, name="find"),
    path("m/<str:code>/", match.page, name="match"),
    path("m/<str:code>/join/", match.join, name="join"),
    path("m/<str:code>/result/", match.result, name="result"),
    path("m/<str:code>/summary/", match.summary, name="summary"),
    path("manifest.webmanifest", manifest.manifest, name="manifest"),
    path("healthz", health.healthz),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
