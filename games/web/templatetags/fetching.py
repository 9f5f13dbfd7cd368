"""These tags let a page on which someone passes the time lead them to the tournament or the friend that waits."""

from typing import Any

from django import template

from games.play.tournaments.finding import awaited_tables
from games.web import open_invitation

register = template.Library()


@register.inclusion_tag("parts/fetching.html", takes_context=True)
def fetch_for_the_start(context: template.RequestContext) -> dict[str, Any]:
    player_id = context.request.user.pk
    return {"tables": awaited_tables(player_id) if player_id else [], "invitation": invitation_left_open(context)}


@register.simple_tag(takes_context=True)
def invitation_left_open(context: template.RequestContext) -> open_invitation.OpenInvitation | None:
    return open_invitation.find(context.request)
