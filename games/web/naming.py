"""A visitor who has no name is asked for one on their way into a match."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from games.web.fields import STAMP, NameField
from games.web.visitors import as_player, limit_new_matches, visitor

View = Callable[..., HttpResponse]


class NameForm(forms.Form):
    """This form asks for a name only from a visitor who has none."""

    name = NameField()

    def __init__(self, request: HttpRequest, *, bound: bool = True, **options: Any) -> None:
        super().__init__(request.POST if bound and request.method == "POST" else None, label_suffix="", **options)
        self.player = visitor(request)
        # A guest with a made-up name is asked wherever a page has the field, and is not stopped where it has none.
        if self.player and (self.player.is_named or (self.is_bound and "name" not in self.data)):
            del self.fields["name"]

    def go_without_a_name(self) -> None:
        """Drop the field if it was left empty, for something that the site can make a name up for."""
        if not self.data.get("name", "").strip():
            self.fields.pop("name", None)

    @property
    def was_asked(self) -> bool:
        """Say whether the visitor is a player already, or sent a form that had a field for a name."""
        return self.player is not None or "name" in self.data

    @property
    def typed_name(self) -> str:
        return str(self.cleaned_data.get("name", ""))


def leads_into_a_match(view: View, *, needs_a_name: bool = True) -> View:
    """Wrap a view that starts a match, so that it takes only a POST, asks for a name first, and is rate limited.

    The view is passed a function that gives the player. That makes a guest if need be, so the view calls it last.
    """

    @require_POST
    @wraps(view)
    def named(request: HttpRequest, **arguments: Any) -> HttpResponse:
        form = NameForm(request)
        if not needs_a_name:
            form.go_without_a_name()
        if not form.is_valid():
            return ask_for_a_name(request, form, status=400 if form.was_asked else 200)
        limit_new_matches(request)
        return view(request, lambda: as_player(request, form.typed_name), **arguments)

    return named


def leads_to_the_cards(view: View) -> View:
    """Wrap a view as `leads_into_a_match` does, but ask for no name, since no friend is waiting to read it."""
    return leads_into_a_match(view, needs_a_name=False)


def leads_to_a_friend(view: View) -> View:
    """Wrap a view whose outcome a friend will see, so that a guest with a made-up name first gives their own.

    A page's form asks for that step with the field `ask_name`. A script that does not send it is never stopped.
    """

    @require_POST
    @wraps(view)
    def named(request: HttpRequest, **arguments: Any) -> HttpResponse:
        player, form = visitor(request), NameForm(request)
        if player and not player.is_named and "ask_name" in request.POST:
            if "name" not in request.POST:
                return ask_for_a_name(request, NameForm(request, bound=False), status=200)
            if not form.is_valid():
                return ask_for_a_name(request, form, status=400)
            as_player(request, form.typed_name)
        return view(request, **arguments)

    return named


def ask_for_a_name(request: HttpRequest, form: NameForm, status: int) -> HttpResponse:
    """Show a page that asks for a name, and then sends the same form again with it."""
    context = {"form": form if form.was_asked else NameForm(request, bound=False), "kept": kept_fields(request).items()}
    return render(request, "name.html", context | {"is_for_a_friend": "ask_name" in request.POST}, status=status)


def kept_fields(request: HttpRequest) -> dict[str, str]:
    """Return the fields of a form that are to be sent again once its sender has given a name."""
    return {key: str(value) for key, value in request.POST.items() if key not in ("name", "csrfmiddlewaretoken", STAMP)}
