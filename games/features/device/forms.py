"""A browser subscribes to notifications, and its player chooses which they get, through these forms."""

from contextlib import suppress
from datetime import time

from cryptography.hazmat.primitives.asymmetric import ec
from django import forms
from django.http import QueryDict
from django.utils.formats import time_format
from django.utils.http import urlsafe_base64_decode, urlsafe_base64_encode
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext

from games.infrastructure.outbox.web_push import CURVE
from games.play.notifications.subscriptions import service_of
from games.web.edits import EditForm

MAX_ENDPOINT = 2_000
AUTH_BYTES, KEY_BYTES = 16, 65


class SubscriptionForm(forms.Form):
    endpoint = forms.CharField(max_length=MAX_ENDPOINT)
    p256dh = forms.CharField()
    auth = forms.CharField()

    def clean_endpoint(self) -> str:
        endpoint: str = self.cleaned_data["endpoint"]
        if service_of(endpoint) is None:
            raise forms.ValidationError(_("This site does not send to your browser’s push service."))
        return endpoint

    def clean_p256dh(self) -> str:
        with suppress(ValueError):
            point = urlsafe_base64_decode(self.cleaned_data["p256dh"])
            ec.EllipticCurvePublicKey.from_encoded_point(CURVE, point)
            if len(point) == KEY_BYTES:
                return urlsafe_base64_encode(point)
        raise forms.ValidationError(_("That is not a browser’s key."))

    def clean_auth(self) -> str:
        with suppress(ValueError):
            if len(secret := urlsafe_base64_decode(self.cleaned_data["auth"])) == AUTH_BYTES:
                return urlsafe_base64_encode(secret)
        raise forms.ValidationError(_("That is not a browser’s key."))


class ChoicesForm(EditForm, forms.Form):
    edited = ("daily_hour",)

    daily_hour = forms.TypedChoiceField(
        label=gettext_lazy("Remind me of the daily deal"), coerce=int, empty_value=None, required=False
    )
    muted_clubs = forms.TypedMultipleChoiceField(coerce=int, required=False)
    were_muted = forms.TypedMultipleChoiceField(coerce=int, required=False)  # as the page showed them

    def __init__(self, data: QueryDict | None, hour: int | None, club_ids: list[int]) -> None:
        super().__init__(data, initial={"daily_hour": hour}, label_suffix="")
        # Translators: a time of day, in the format of Django's date filter.
        hours = [(each, time_format(time(each), pgettext("date format", "H:i"))) for each in range(24)]
        self.fields["daily_hour"].choices = [("", _("Never")), *hours]  # type: ignore[attr-defined]
        for name in ("muted_clubs", "were_muted"):
            self.fields[name].choices = [(each, each) for each in club_ids]  # type: ignore[attr-defined]

    def hour(self) -> int | None:
        """Return the reminder's hour. A page that was made while notifications were off has no field for it."""
        hour: int | None = self.value_of("daily_hour") if "daily_hour" in self.data else self.initial["daily_hour"]
        return hour
