from django.apps import AppConfig
from django.db.backends.signals import connection_created

from golfsite.config.services import set_up_the_session


class SiteConfig(AppConfig):
    name = "golfsite"

    def ready(self) -> None:
        connection_created.connect(set_up_the_session)
