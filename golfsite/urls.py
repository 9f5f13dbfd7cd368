from django.contrib import admin
from django.urls import include, path

from games.web import errors

FEATURES = [
    "home",
    "race",
    "turns",
    "clubs",
    "tournaments",
    "quick",
    "daily",
    "course",
    "challenges",
    "practice",
    "review",
    "drills",
    "watch",
    "profiles",
    "accounts",
    "reports",
    "device",
    "hosting",
]

urlpatterns = [
    *(path("", include(f"games.features.{feature}.urls")) for feature in FEATURES),
    path("admin/", admin.site.urls),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
