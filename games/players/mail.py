"""Mail is stored, and sent in the background, so that no page waits for the mail server."""

import logging

from django.core.mail import send_mail
from django.db.models import F, QuerySet

from games import clock
from games.models import Mail

logger = logging.getLogger(__name__)

PAUSES_MS = (10_000, 60_000, 300_000, 1_800_000, 7_200_000)  # between the tries
CLAIM_MS = 120_000  # After this, another process tries the e-mail, since the first may have died.
KEPT_MS = 7 * clock.DAY_MS


def post(to: str, subject: str, body: str) -> None:
    Mail.objects.create(to=to, subject=" ".join(subject.split()), body=body)


def claim() -> Mail | None:
    now = clock.now()
    due = Mail.objects.filter(due_at__lte=now)
    while mail := due.order_by("due_at").first():
        if due.filter(id=mail.id).update(due_at=now + CLAIM_MS):
            return mail
    return None


def send(mail: Mail) -> str:
    """Send an e-mail to the mail server. Give what went wrong, or an empty string if nothing did."""
    try:
        send_mail(mail.subject, mail.body, None, [mail.to])
    except (OSError, ValueError) as error:  # smtplib's and ssl's errors are OSErrors.
        logger.warning("The mail server did not take an e-mail: %s", error)
        return f"{type(error).__name__}: {error}"[:500]
    return ""


def record(mail: Mail, error: str) -> None:
    row = Mail.objects.filter(id=mail.id)
    if not error:
        row.delete()
    elif mail.tries < len(PAUSES_MS):
        row.update(tries=F("tries") + 1, error=error, due_at=clock.now() + PAUSES_MS[mail.tries])
    else:
        row.update(tries=F("tries") + 1, error=error, due_at=None, body="")  # The body can unlock an account.


def failed() -> QuerySet[Mail]:
    return Mail.objects.exclude(error="")


def forget_old() -> None:
    Mail.objects.filter(made_at__lt=clock.now() - KEPT_MS).delete()
