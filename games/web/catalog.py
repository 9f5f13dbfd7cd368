"""The scripts' translations go in the page itself, since Django's own view would cost each page another request."""

from functools import cache
from typing import Any

from django.conf import settings
from django.utils.translation.trans_real import DjangoTranslation
from django.views.i18n import JavaScriptCatalog

COUNTS = 200  # A rule for plurals looks only at the last two digits, and at whether there are more.


@cache
def catalog(language: str) -> dict[str, Any]:
    """Return the scripts' messages in a language, and the plural form that each count takes.

    The forms are listed because a page may not run the formula that gettext gives for them.
    """
    view = JavaScriptCatalog()
    # With no folders named, Django would add the admin's catalogue, and go by that one's rule for plurals.
    view.translation = DjangoTranslation(language, domain="djangojs", localedirs=list(map(str, settings.LOCALE_PATHS)))
    messages = view.get_catalog()
    forms = [view.translation.plural(count) for count in range(COUNTS)] if messages else []
    return {"messages": messages, "forms": forms}
