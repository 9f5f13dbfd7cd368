"""Of all the requests that carry one form, only the first is acted on."""

from django.contrib.sessions.models import Session
from django.db import IntegrityError, transaction
from django.db.models import Q, QuerySet

from games import clock
from games.models import Receipt

KEPT_MS = 3_600_000
WORK_MS = 30_000  # a form that has no answer after this was with a process that died


def claim(form: str, browser: str) -> bool:
    """Whether the caller is to act on the form, and then to `keep` its answer or `release` it."""
    if _standing().filter(form=form).exists():
        return False
    try:
        with transaction.atomic():
            Receipt.objects.filter(form=form).exclude(form__in=_standing().filter(form=form)).delete()
            Receipt.objects.create(form=form, browser=browser, made_at=clock.now())
    except IntegrityError:
        return False
    return True


def keep(form: str, location: str, cookies: list[str], session: str, *, made_a_guest: bool) -> None:
    Receipt.objects.filter(form=form).update(
        location=location, cookies=cookies, session=session, made_a_guest=made_a_guest
    )


def release(form: str) -> None:
    Receipt.objects.filter(form=form).delete()


def answered(form: str) -> Receipt | None:
    return _standing().filter(form=form).exclude(location="").first()


def guest_session(browser: str) -> str | None:
    """The session of the guest who was made for this browser."""
    made = _standing().filter(browser=browser, made_a_guest=True)
    return made.order_by("made_at").values_list("session", flat=True).first()


def forget_old() -> None:
    Receipt.objects.filter(made_at__lte=clock.now() - KEPT_MS).delete()


def _standing() -> QuerySet[Receipt]:
    """An answer stands for a while, and no longer than the session that it began."""
    now = clock.now()
    in_hand = Q(location="", made_at__gt=now - WORK_MS)
    recent = ~Q(location="") & Q(made_at__gt=now - KEPT_MS)
    not_ended = Q(session="") | Q(session__in=Session.objects.values("session_key"))
    return Receipt.objects.filter(in_hand | recent, not_ended)
