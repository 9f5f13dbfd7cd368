"""Post an e-mail, and send it to the mail server."""

import logging
from dataclasses import dataclass

from django.core.mail import send_mail
from django.db.models import QuerySet

from games.infrastructure.outbox import retries
from games.infrastructure.outbox.retries import Failure
from games.models import Mail

logger = logging.getLogger(__name__)

CLAIM_MS = 120_000


def post(to: str, subject: str, body: str) -> None:
    Mail.objects.create(to=to, subject=" ".join(subject.split()), body=body)


def failed() -> QuerySet[Mail]:
    return Mail.objects.exclude(error="")


@dataclass(frozen=True)
class MailServer:
    at_once = 1

    def take(self) -> Mail | None:
        return retries.claim(Mail.objects.all(), CLAIM_MS)

    def send(self, mail: Mail) -> Failure | None:
        try:
            send_mail(mail.subject, mail.body, None, [mail.to])
        except (OSError, ValueError) as error:  # smtplib's and ssl's errors are OSErrors.
            logger.warning("The mail server did not take an e-mail: %s", error)
            return Failure(f"{type(error).__name__}: {error}")
        return None

    def record(self, mail: Mail, failure: Failure | None) -> None:
        if failure is None:
            Mail.objects.filter(id=mail.id).delete()
        elif not retries.record_a_failure(mail, failure):
            Mail.objects.filter(id=mail.id).update(body="")  # The body can unlock an account.
