"""These tags and filters write the addresses that a page leads to, and what its forms need."""

import secrets

from django import template
from django.conf import settings
from django.forms import BoundField
from django.urls import reverse
from django.utils.translation import gettext as _

register = template.Library()


@register.inclusion_tag("parts/tokens.html")
def form_tokens() -> dict[str, str]:
    """Write the hidden fields of a form that acts: the CSRF token, and a stamp by which a repeat is recognised."""
    return {"stamp": secrets.token_urlsafe(12)}


@register.filter
def about(error: str, field: BoundField) -> str:
    # Translators: the label of a form's field, and what is wrong with it.
    return _("%(label)s: %(error)s") % {"label": field.label, "error": error}


@register.simple_tag(takes_context=True)
def url_with_query(context: template.RequestContext, name: str) -> str:
    """Return a named URL with this page's query, so that `next` survives a switch between signing in and signing up."""
    return reverse(name, query=context.request.GET)


@register.simple_tag(takes_context=True)
def sign_in_url(context: template.RequestContext) -> str:
    """Return the address of the sign-in page, which then leads back to this page or to where this page was to lead."""
    request = context.request
    is_for_signing_in = request.path in (reverse("login"), reverse("signup"))
    if is_for_signing_in or request.method != "GET":
        return reverse("login", query=request.GET)
    return reverse("login", query={"next": request.get_full_path()})


@register.simple_tag(takes_context=True)
def this_page(context: template.RequestContext) -> str:
    """Return the address by which to come back to this page. For the answer to a form, that is the home page."""
    request = context.request
    return request.get_full_path() if request.method == "GET" else "/"


@register.simple_tag(takes_context=True)
def who_url(context: template.RequestContext, then: str = "") -> str:
    """Return the address of the page that asks who is at this device, which leads on to `then` or back here."""
    return reverse("who", query={"next": then or this_page(context)})


@register.filter
def absolute(path: str) -> str:
    return f"{settings.PUBLIC_URL}{path}"
