"""This tag lets a page on which an entrant passes the time take them to their table."""

from typing import Any

from django import template

from games.play.tournaments.finding import awaited_tables

register = template.Library()


@register.inclusion_tag("tournaments/fetching.html", takes_context=True)
def fetch_for_the_start(context: template.RequestContext) -> dict[str, Any]:
    player_id = context.request.user.pk
    return {"tables": awaited_tables(player_id) if player_id else []}
