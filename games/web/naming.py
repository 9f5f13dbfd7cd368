"""A visitor who has no name is asked for one on their way into a match."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from games.web.fields import STAMP, NameField
from games.web.visitors import as_player, spend_a_match, visitor

View = Callable[..., HttpResponse]


class NameForm(forms.Form):
    """Asks for a name only from a visitor who has none."""

    name = NameField()

    def __init__(self, request: HttpRequest, *, bound: bool = True, **options: Any) -> None:
        super().__init__(request.POST if bound and request.method == "POST" else None, label_suffix="", **options)
        self.player = visitor(request)
        if self.player:
            del self.fields["name"]

    @property
    def was_asked(self) -> bool:
        """False for a visitor who has no name, and whose page had no field for one."""
        return self.player is not None or "name" in self.data

    @property
    def typed_name(self) -> str:
        return str(self.cleaned_data.get("name", ""))


def leads_into_a_match(view: View) -> View:
    """The view gets a function that gives the player. It makes a guest if need be, so the view calls it last."""

    @require_POST
    @wraps(view)
    def named(request: HttpRequest, **arguments: Any) -> HttpResponse:
        form = NameForm(request)
        if form.is_valid():
            spend_a_match(request)
            return view(request, lambda: as_player(request, form.typed_name), **arguments)
        kept = {key: value for key, value in request.POST.items() if key not in ("name", "csrfmiddlewaretoken", STAMP)}
        context = {"form": form if form.was_asked else NameForm(request, bound=False), "kept": kept.items()}
        return render(request, "name.html", context, status=400 if form.was_asked else 200)

    return named
