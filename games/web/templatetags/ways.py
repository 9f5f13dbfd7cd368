"""These tags write what the ways to play are offered with."""

from typing import Any

from django import template

from games.core.names.faces import Face
from games.core.solver.difficulty import Difficulty

_SOMEBODY = Face("#2389b8", "#ffd166", ("ball", "glad", "smile", "visor"))
_A_FRIEND = Face("#1f9a7d", "#d3b8ff", ("ball", "dots", "grin", "bobble"))

register = template.Library()


@register.inclusion_tag("parts/difficulty.html")
def difficulty_switch(chosen: str | None, *, submits: bool = False) -> dict[str, Any]:
    """Write the switch with one difficulty on, or none. If it `submits`, a tap on one sends the form around it."""
    return {"difficulties": list(Difficulty), "chosen": chosen, "submits": submits}


@register.inclusion_tag("parts/versus.html")
def versus(own: Face | None) -> dict[str, Face]:
    """Write the picture of a race with a friend. A visitor who has no face yet is lent one."""
    return {"own": own or _SOMEBODY, "friend": _A_FRIEND}
