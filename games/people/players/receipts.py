"""Of all the requests that carry one form, only the first is acted on."""

from django.contrib.sessions.models import Session
from django.db import IntegrityError, transaction
from django.db.models import Q, QuerySet

from games.core import clock
from games.models import Receipt
from games.models.prepared import prepared

KEPT_MS = 3_600_000
WORK_MS = 30_000  # If a form has no answer after this long, its process is taken to have died.


def claim(form: str, browser: str) -> bool:
    """Claim a form, and say whether the caller is to act on it.

    The caller that does must then `keep` its answer or `release` the form.
    """
    now = clock.now()
    if _receipt_of(form, now).exists():
        return False
    try:
        with transaction.atomic():
            if Receipt.objects.filter(form=form).exists():  # There seldom is one, and asking costs less than deleting.
                Receipt.objects.filter(form=form).exclude(form__in=_receipt_of(form, now)).delete()
            Receipt.objects.create(form=form, browser=browser, made_at=now)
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
    receipt = _receipt_of(form, clock.now()).first()
    return receipt if receipt and receipt.location else None


def guest_session(browser: str) -> str | None:
    """Return the session key of the guest who was recently made for this browser, if there is one."""
    return _guest_sessions(browser, clock.now()).first()


def forget_old() -> None:
    Receipt.objects.filter(made_at__lte=clock.now() - KEPT_MS).delete()


def _receipt_of(form: str, now: int) -> QuerySet[Receipt]:
    return _valid_receipts(now).filter(form=form)


@prepared
def _guest_sessions(browser: str, now: int) -> QuerySet[Receipt, str]:
    made = _valid_receipts(now).filter(browser=browser, made_a_guest=True)
    return made.order_by("made_at").values_list("session", flat=True)


def _valid_receipts(now: int) -> QuerySet[Receipt]:
    """Return the receipts that still count: those being worked on, and recent answers.

    An answer stops counting once the session that it began has ended.
    """
    in_progress = Q(location="", made_at__gt=now - WORK_MS)
    recent = ~Q(location="") & Q(made_at__gt=now - KEPT_MS)
    not_ended = Q(session="") | Q(session__in=Session.objects.values("session_key"))
    return Receipt.objects.filter(in_progress | recent, not_ended)
