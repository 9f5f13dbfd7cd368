from django.urls import path

from games.features.hosting.pages import health, manifest, metrics

urlpatterns = [
    path("manifest.webmanifest", manifest.manifest, name="manifest"),
    path("metrics", metrics.metrics),
    path("healthz", health.healthz),
]
