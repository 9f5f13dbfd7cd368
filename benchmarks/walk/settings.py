"""These are the real site's settings, but every form is undone, so that it can be timed many times on the same data."""

from django.db import transaction

from golfsite.settings import *  # noqa: F403
from golfsite.settings import MIDDLEWARE

MIDDLEWARE.insert(0, f"{__name__}.undo_forms")


def undo_forms(get_response):
    def respond(request):
        if request.method != "POST":
            return get_response(request)
        with transaction.atomic():
            response = get_response(request)
            transaction.set_rollback(True)
        return response

    return respond
