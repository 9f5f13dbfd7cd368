from django.urls import path

from games.features.hosting.pages import health, metrics

urlpatterns = [
    path("metrics", metrics.metrics),
    path("healthz", health.healthz),
]
