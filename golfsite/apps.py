from django.apps import AppConfig
from django.db.backends.signals import connection_created

from golfsite.config.services import limit_idle_transactions


class SiteConfig(AppConfig):
    name = "golfsite"

    def ready(self) -> None:
        connection_created.connect(limit_idle_transactions)
