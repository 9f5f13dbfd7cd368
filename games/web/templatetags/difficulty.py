"""This tag writes the switch between the three difficulties."""

from typing import Any

from django import template

from games.core.solver.difficulty import Difficulty

register = template.Library()


@register.inclusion_tag("parts/difficulty.html")
def difficulty_switch(chosen: str | None, *, submits: bool = False) -> dict[str, Any]:
    """Write the switch with one difficulty on, or none. If it `submits`, a tap on one sends the form around it."""
    return {"difficulties": list(Difficulty), "chosen": chosen, "submits": submits}
