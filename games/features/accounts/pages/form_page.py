"""The pages that take a password share this mixin."""

from typing import Any

from django.http import HttpRequest, HttpResponse

from games.infrastructure.limits import Limit
from games.web.visitors import address


class AccountPage:
    """This mixin answers 400 when a form is refused. Each try costs a password hash, so it also limits tries."""

    template_name: str | None = "accounts/form.html"
    limit = Limit.PASSWORDS

    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        self.limit.spend(address(request))
        response: HttpResponse = super().post(request, *args, **kwargs)  # type: ignore[misc]
        if response.status_code == 200:
            response.status_code = 400
        return response

    def get_form_kwargs(self) -> dict[str, Any]:
        return {**super().get_form_kwargs(), "label_suffix": ""}  # type: ignore[misc]
