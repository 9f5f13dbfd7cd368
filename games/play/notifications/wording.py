"""Word each occasion from how things stand now, or return None if it has passed. No wording has a card or a score."""

from collections.abc import Callable
from typing import NamedTuple
from zoneinfo import ZoneInfo

from django.utils.translation import gettext as _

from games.core import clock
from games.matches.finding import latest_in
from games.matches.tables import read_table
from games.models import Entry, Member, Notification
from games.people.members import knocks
from games.people.members.titles import title_of
from games.play.tournaments.entrants import entry_of
from games.play.turns import finding, scores

Occasion = Notification.Occasion

DAY_SECONDS = 24 * 3600
WAITING_SECONDS = 15  # Apple's service asks for a positive number.
KNOCK_SECONDS = 3600
DAILY_LATE_MS = 3 * 3_600_000  # A reminder that would be later than this could wake its reader.


class Wording(NamedTuple):
    title: str
    body: str
    path: str
    kept_seconds: int
    is_brief: bool = False  # It is of no use within an hour or so.
    about: int | None = None  # This is the id of the player who waits or knocks.


def word_the_daily(notification: Notification) -> Wording | None:
    subscription, now = notification.subscription, clock.now()
    zone = ZoneInfo(subscription.zone)
    day = clock.day_of(notification.made_at, zone)
    left_ms = min(notification.made_at + DAILY_LATE_MS, clock.start_of(day + 1, zone)) - now
    if left_ms < 1000 or Entry.objects.filter(player=subscription.player_id, contest__day=day).exists():
        return None
    return Wording(_("Today’s deal"), _("The same cards for everyone, and one go."), "/daily/", left_ms // 1000)


def _turn(member: Member) -> Wording | None:
    for turn in finding.awaiting(member):
        played = finding.hands_in(turn.contest_id).filter(member__player__is_active=True)
        if (seat := played.order_by("finished_at").last()) and seat.member:
            title = _("%(name)s has played. Your turn.") % {"name": seat.member.nametag.name}
            return Wording(title, _club_name(member), member.club.link, 2 * DAY_SECONDS)
    return None


def _nudge(member: Member) -> Wording | None:
    turn = finding.awaiting(member).filter(nudged_by__player__is_active=True).first()
    if turn is None or turn.nudged_by is None:
        return None
    title = _("%(name)s nudges you: it is still your turn.") % {"name": turn.nudged_by.nametag.name}
    return Wording(title, _club_name(member), member.club.link, 2 * DAY_SECONDS)


def _answer(member: Member) -> Wording | None:
    """Name the last friend to have answered a hand of the member's, in a turn that is still open."""
    answers = [
        (row.hand, score.own_code)
        for score in scores.open_scores(member)
        for row in score.rows
        if row.hand.finished_at > score.own.hand.finished_at
    ]
    if not answers:
        return None
    answer, own_code = max(answers, key=lambda pair: pair[0].finished_at)
    friend = member.club.members.get(id=answer.holder_id)
    title = _("%(name)s has played too. See who leads.") % {"name": friend.nametag.name}
    path = f"/m/{own_code}/result/"
    return Wording(title, _club_name(member), path, 2 * DAY_SECONDS) if friend.player.is_active else None


def _result(member: Member) -> Wording | None:
    seat = finding.unseen_results(member).select_related("match").last()
    if seat is None:
        return None
    title = _("The result is in. See who won.")
    return Wording(title, _club_name(member), f"{seat.match.get_absolute_url()}result/", 2 * DAY_SECONDS)


def _waiting(member: Member) -> Wording | None:
    """Name the first friend who is in the lobby. One who has a turn to play, and is not ready, has come for that."""
    table = read_table(latest_in(member.club).id)
    present = [] if table.has_begun else [seat for seat in table.people if seat not in table.absent]
    for seat in present:
        friend = member.club.members.get(id=seat.member_id or 0)
        if friend != member and (seat.ready or not finding.awaiting(friend).exists()):
            title = _("%(name)s is waiting at your table") % {"name": friend.nametag.name}
            return Wording(title, _club_name(member), member.club.link, WAITING_SECONDS, True, friend.player_id)
    return None


def _knock(member: Member) -> Wording | None:
    knock = knocks.waiting(member.club).exclude(player=member.player_id).order_by("made_at").last()
    if knock is None:
        return None
    title = _("%(name)s is knocking") % {"name": knock.player.nametag.name}
    return Wording(title, _club_name(member), f"{member.club.link}#door", KNOCK_SECONDS, True, knock.player_id)


def _tournament(member: Member) -> Wording | None:
    tournament = member.club.tournaments.latest("number")
    left_ms = (tournament.ends_at or 0) - clock.now()
    if left_ms < 1000 or entry_of(tournament, member.player_id) is None:
        return None
    title = _("Your tournament is starting")
    return Wording(title, tournament.title, f"{member.club.link}play/", left_ms // 1000, is_brief=True)


def _club_name(member: Member) -> str:
    title = title_of(member.club, member.player_id)
    return title.in_words() if member.club.name or title.others else ""


IN_A_CLUB: dict[str, Callable[[Member], Wording | None]] = {
    Occasion.TURN: _turn,
    Occasion.NUDGE: _nudge,
    Occasion.ANSWER: _answer,
    Occasion.RESULT: _result,
    Occasion.WAITING: _waiting,
    Occasion.KNOCK: _knock,
    Occasion.TOURNAMENT: _tournament,
}
