"""Decide, as each notification falls due, whether it is still to be sent."""

import logging
from dataclasses import dataclass
from typing import NamedTuple

import msgspec
from django.conf import settings
from django.db.models import Q, QuerySet
from django.templatetags.static import static
from django.utils import translation
from django.utils.crypto import salted_hmac

from games.core import clock
from games.infrastructure.outbox import retries, web_push
from games.infrastructure.outbox.retries import Failure
from games.models import Member, Notification, Seat, Subscription
from games.people.members import membership
from games.people.players import sessions
from games.play.notifications import subscriptions
from games.play.notifications.wording import IN_A_CLUB, Wording, word_the_daily

logger = logging.getLogger(__name__)

MOST_IN_A_DAY = 12
MOST_KNOCKS_IN_A_DAY = 3  # A stranger can knock, and must not use up what the friends' news needs.
SAME_PERSON_MS = 1_800_000  # Nobody is told twice within this time that one person waits, or knocks.
KEPT_FOR_THE_ASKED = 2  # The last of a day's notifications are kept for a tournament and the daily deal.
CLAIM_MS = 3 * web_push.TRY_SECONDS * 1000


class Parcel(NamedTuple):
    notification: Notification
    message: web_push.Message


@dataclass(frozen=True)
class PushService:
    name: str
    at_once = 32

    def take(self) -> Parcel | None:
        rows = Notification.objects.filter(subscription__service=self.name).select_related("subscription")
        while notification := retries.claim(rows, CLAIM_MS):
            row = Notification.objects.filter(id=notification.id)
            if (wording := _wording_of(notification)) and _is_within_the_limits(notification, wording):
                row.update(sent_at=clock.now(), about=wording.about)
                return Parcel(notification, _message(notification, wording))
            row.delete()
        return None

    def send(self, parcel: Parcel) -> Failure | None:
        return web_push.send(parcel.notification.subscription, parcel.message)

    def record(self, parcel: Parcel, failure: Failure | None) -> None:
        notification = parcel.notification
        if failure is None:
            Notification.objects.filter(id=notification.id).update(due_at=None, error="")
        elif failure.is_gone:
            # Its browser may have renewed it meanwhile, at another endpoint.
            Subscription.objects.filter(endpoint=notification.subscription.endpoint).update(is_gone=True)
            Notification.objects.filter(id=notification.id).delete()
        else:
            logger.warning("The push service %s did not take a notification: %s", self.name, failure.cause)
            retries.still_claimed(notification).update(sent_at=None)
            retries.record_a_failure(notification, failure)


def services_with_work() -> list[PushService]:
    due = Notification.objects.filter(due_at__lte=clock.now())
    return [PushService(name) for name in due.values_list("subscription__service", flat=True).distinct()]


def tried_in_the_last_day() -> QuerySet[Notification]:
    tried = Notification.objects.filter(Q(due_at=None) | Q(tries__gt=0))
    return tried.filter(made_at__gt=clock.now() - clock.DAY_MS)


def tags_still_true(subscription: Subscription) -> list[str]:
    """Return the tags of the notifications that a browser should go on showing. A club's latest is the one shown."""
    sent = subscription.notifications.filter(sent_at__isnull=False).order_by("sent_at")
    latest = {notification.club_id: notification for notification in sent}
    return [_tag_of(notification) for notification in latest.values() if _wording_of(notification)]


def _wording_of(notification: Notification) -> Wording | None:
    """Word a notification in its reader's language, unless it is no longer true or they no longer need it."""
    subscription = notification.subscription
    identity = sessions.identify(subscription.session_key)
    is_signed_in = identity is not None and identity.player_id == subscription.player_id
    if subscription.is_gone or not is_signed_in or subscriptions.service_of(subscription.endpoint) is None:
        return None
    with translation.override(subscription.language):
        if notification.club_id is None:
            return word_the_daily(notification)
        member = membership.find_seatable(notification.club_id, subscription.player_id)
        if member is None or member.is_muted or _is_playing(member):
            return None
        return IN_A_CLUB[notification.occasion](member)


def _is_playing(member: Member) -> bool:
    """Say whether a member is connected to a match of their club that is under way.

    A lobby or a result may be open in a hidden tab. One that is visible takes the notification back by itself.
    """
    own = Seat.objects.filter(member=member, ghost=False, finished_at=None, match__begun_at__isnull=False)
    own = own.filter(match__presences__seats__gt=0)
    return any(present >> number & 1 for number, present in own.values_list("number", "match__presences__seats"))


def _is_within_the_limits(notification: Notification, wording: Wording) -> bool:
    now = clock.now()
    sent = notification.subscription.notifications.filter(sent_at__gt=now - clock.DAY_MS).exclude(id=notification.id)
    alike = sent.filter(occasion=notification.occasion)
    if notification.occasion == Notification.Occasion.KNOCK and alike.count() >= MOST_KNOCKS_IN_A_DAY:
        return False
    if wording.about and alike.filter(about=wording.about, sent_at__gt=now - SAME_PERSON_MS).exists():
        return False
    is_asked_for = notification.occasion in (Notification.Occasion.TOURNAMENT, Notification.Occasion.DAILY)
    return sent.count() < MOST_IN_A_DAY - (0 if is_asked_for else KEPT_FOR_THE_ASKED)


def _message(notification: Notification, wording: Wording) -> web_push.Message:
    """Return the message. Its tag replaces the club's last on the screen, and its topic one that the service holds.

    A brief one soon expires, so it must not take a turn's place there. A service can read the topic, which therefore
    says nothing of who shares a club.
    """
    tag = _tag_of(notification)
    shown = {"title": wording.title, "body": wording.body, "tag": tag, "lang": notification.subscription.language}
    for_the_worker = shown | {"url": wording.path, "icon": static("img/icon-192.png")}
    # This is Declarative Web Push, in which an address must be absolute. `mutable` still lets the worker run first.
    declared = {
        "web_push": 8030,
        "mutable": True,
        "notification": shown | {"navigate": settings.PUBLIC_URL + wording.path},
    }
    content = msgspec.json.encode(for_the_worker | declared)
    return web_push.Message(content, _opaque(f"{tag} {wording.is_brief}"), wording.kept_seconds)


def _tag_of(notification: Notification) -> str:
    return _opaque(f"{notification.subscription_id} {notification.club_id}")


def _opaque(text: str) -> str:
    return salted_hmac(__name__, text, algorithm="sha256").hexdigest()[:32]
