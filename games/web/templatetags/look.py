"""These tags write the parts of the design system that take more than a class."""

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from games.core.names.faces import Face
from games.core.results.tiers import Tier

# The first part of a page's address says under which of the five places it is.
PLACES = {
    "": "play",
    "new": "play",
    "quick": "play",
    "course": "play",
    "daily": "daily",
    "clubs": "friends",
    "join": "friends",
    "watch": "watch",
    "me": "you",
    "you": "you",
    "accounts": "you",
    "notifications": "you",
}

register = template.Library()


@register.simple_block_tag
def masthead(content: SafeString, palette: str = "meadow") -> SafeString:
    """Write the head of a page: the tag's content in the sky, above the landscape in one of its palettes."""
    return render_to_string("parts/masthead.html", {"content": mark_safe(content), "palette": palette})


@register.inclusion_tag("parts/fan.html")
def fan(cards: str) -> dict[str, list[str]]:
    """Write one card, or a fan of three to five, from a text such as "9H TC JD"."""
    return {"cards": cards.split()}


@register.inclusion_tag("parts/medal.html")
def medal(tier: str | None, figure: float | None = None) -> dict[str, object]:
    """Write a tier's medal, with a handicap on it if one is given. With no tier, it is one that has yet to be won."""
    return {"tier": tier, "figure": figure}


@register.inclusion_tag("parts/tiers.html")
def tiers(own: Tier | None = None) -> dict[str, object]:
    """Write the row of every tier, with the handicap that reaches it. The viewer's own tier is marked."""
    return {"tiers": list(Tier), "own": own}


@register.simple_block_tag
def figure(content: SafeString, label: str, value: str | int) -> SafeString:
    """Write one figure in a list of figures. The tag's content is the note under it."""
    return render_to_string("parts/figure.html", {"label": label, "figure": value, "note": mark_safe(content.strip())})


@register.simple_block_tag
def empty_sheet(content: SafeString, cards: str = "", face: Face | None = None, icon: str = "") -> SafeString:
    """Write a sheet that invites: a picture, and then the tag's content.

    The picture is the first that is given of a player's face, an icon of the sprite, and a fan of cards.
    """
    picture = {"cards": cards, "face": face, "icon": icon}
    return render_to_string("parts/empty_sheet.html", picture | {"content": mark_safe(content)})


@register.simple_block_tag(takes_context=True)
def confirm(
    context: template.Context, content: SafeString, name: str, question: str, button: str, action: str, act: str = ""
) -> SafeString:
    """Write the dialog "confirm-<name>", which asks before it posts to `action`. The tag's content is the detail.

    With `act`, the script's handler of that name does the posting, and the page stays as it is.
    """
    asked = {"id": f"confirm-{name}", "question": question, "detail": mark_safe(content), "button": button}
    sent = {"action": action, "act": act, "csrf_token": context.get("csrf_token")}
    return render_to_string("parts/confirm.html", asked | sent)


@register.filter
def place(path: str) -> str:
    """Return the place that a page's address is under, or an empty text if it is under none."""
    return PLACES.get(path.split("/")[1], "") if path else ""
