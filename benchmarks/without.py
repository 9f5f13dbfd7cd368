"""These are the real site's settings, less the one piece of machinery that the variable WITHOUT names."""

import os

from django.core.handlers.asgi import ASGIHandler

from golfsite.middleware import handler
from golfsite.settings import *  # noqa: F403
from golfsite.settings import MIDDLEWARE


def with_the_plain_orm(get_response):
    """Have every prepared query built afresh. This poses as middleware, so that it runs once the models are loaded."""
    from games.models.prepared import Prepared

    Prepared._run = lambda query, finish, limit: list(finish(query.build(*query.arguments))[:limit])
    return get_response


match os.environ["WITHOUT"]:
    case "kept threads":
        handler.OneThreadHandler = ASGIHandler
    case "prepared queries":
        MIDDLEWARE.append(f"{__name__}.with_the_plain_orm")
