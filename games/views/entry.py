"""Buttons outside the home page that lead into a match. A visitor who has no name is asked for one on the way."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from games.views.forms import NameForm
from games.views.repeats import STAMP
from games.views.visitors import as_player, spend_a_match

View = Callable[..., HttpResponse]


def leads_into_a_match(view: View) -> View:
    """The view is also handed a function that gives the player, to call once it has nothing left to refuse."""

    @require_POST
    @wraps(view)
    def named(request: HttpRequest, **arguments: Any) -> HttpResponse:
        form = NameForm(request)
        if form.is_valid():
            spend_a_match(request)
            return view(request, lambda: as_player(request, form.typed_name), **arguments)
        asked = "name" in request.POST
        kept = {key: value for key, value in request.POST.items() if key not in ("name", "csrfmiddlewaretoken", STAMP)}
        context = {"form": form if asked else NameForm(request, bound=False), "kept": kept.items()}
        return render(request, "name.html", context, status=400 if asked else 200)

    return named
