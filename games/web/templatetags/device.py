"""These tags tell a page's scripts its version, list the cloths and backs, and offer notifications."""

from typing import Any

from django import template
from django.conf import settings

from games.infrastructure.outbox import web_push
from games.models import Player
from games.models.prepared import prepared
from games.people.players.preferences import BACKS, CLOTHS, is_available
from games.play.notifications import subscriptions
from games.web.device import REFUSAL_COOKIE
from games.web.version import version

register = template.Library()
register.simple_tag(version, name="site_version")
register.simple_tag(web_push.public_key, name="push_key")
register.simple_tag(lambda: CLOTHS.items(), name="cloths")
register.simple_tag(lambda: BACKS.items(), name="backs")


@register.filter
def is_available_to(preference: str, visitor: object) -> bool:
    """Say whether a visitor may choose a cloth or a back, which they must first have won if it is a prize."""
    return is_available(preference, visitor.courses_won if isinstance(visitor, Player) else 0)


@register.inclusion_tag("device/offer.html", takes_context=True)
def notifications_offer(context: template.RequestContext, label: str) -> dict[str, Any]:
    """Offer notifications to a browser that has none. The page shows the offer only where they can work."""
    request = context.request
    may_have_them = bool(settings.PUSH_SERVICES) and request.user.is_authenticated
    is_subscribed = may_have_them and prepared(subscriptions.of_a_session)(request.session.session_key).exists()
    is_offered = may_have_them and not is_subscribed and REFUSAL_COOKIE not in request.COOKIES
    return {"is_offered": is_offered, "is_subscribed": is_subscribed, "label": label}
