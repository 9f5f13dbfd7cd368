from django.urls import path

from games.features.hosting.pages import health, metrics, overview, privacy

urlpatterns = [
    path("metrics", metrics.metrics),
    path("healthz", health.healthz),
    path("admin/overview/", overview.overview, name="overview"),
    path("privacy/", privacy.privacy, name="privacy"),
    path("robots.txt", privacy.robots),
]
