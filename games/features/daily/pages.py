"""These views show the daily deal of today or a past day, start an attempt, and start practice on a past deal."""

import re
from collections.abc import Callable
from datetime import date
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.core import clock
from games.core.protocol.refusals import Cause, Refused
from games.core.rules.rule import Rule
from games.features.challenges.pages import challenge_by_code
from games.features.challenges.queries import answered_by
from games.features.challenges.services import reply_with_own_attempt
from games.features.daily import queries, services
from games.features.practice.services import start_at
from games.matches import access
from games.models import Day, Entry, Match, Player
from games.play.contests.standings import entry_of, place_by_score
from games.web.charts import spread_chart
from games.web.lookup import Missing
from games.web.naming import NameForm, leads_into_a_match
from games.web.sharing import score_in_words, shape_of
from games.web.visitors import visitor
from games.web.zones import today

PAST_DAYS = 14
MATES_ON_A_RESULT = 5


@require_safe
@never_cache
def page(request: HttpRequest, on: str | None = None) -> HttpResponse:
    player, zone, current = visitor(request), timezone.get_current_timezone(), today()
    number = current if on is None else _day_number(on)
    day, entry = _day_and_entry(request, number)
    is_today = number == current
    hours, minutes = divmod((clock.start_of(current + 1, zone) - clock.now()) // 60_000, 60)
    streak = queries.streak(player, zone, None if is_today else number) if player else 0
    context: dict[str, Any] = {
        "day": day or Day(number),
        "is_today": is_today,
        "deal": next(iter(access.deals_of(day.contest, request.user.pk)), None) if day else None,
        "entry": entry,
        "form": NameForm(request),
        "streak": streak,
        "hours": hours,
        "minutes": minutes,
        "past_days": queries.days_before(current, PAST_DAYS),
        "mates": queries.mates(day, player.id) if day and player else [],
        "has_today_to_play": not is_today and _has_today_to_play(request.user.pk),
        "left_open": [each for each in queries.open_attempts(player) if each[1] != entry] if player else [],
    }
    score = entry.score if entry else None
    if day and (score is not None if entry else number < current):
        table = queries.day_table(day)
        context |= {"table": table, "spread": spread_chart(table.spread) if table.players else None}
        if entry and score is not None:
            rank = place_by_score(score, table.spread)
            context |= {"rank": rank, "challenges": answered_by(entry)} | _sharing(day, entry, streak)
    return render(request, "daily/page.html", context)


def result_of_a_day(match: Match, player_id: int | None) -> dict[str, Any] | None:
    """Return what the result of a daily deal adds for its viewer, or None for any other match."""
    day = Day.objects.filter(contest=match.contest_id).select_related("contest").first() if match.contest_id else None
    if day is None:
        return None
    context: dict[str, Any] = {"day": day, "has_today_to_play": day.number != today() and _has_today_to_play(player_id)}
    entry = entry_of(day.contest, player_id)
    if entry and entry.match == match and entry.score is not None:
        streak = queries.streak(entry.player, timezone.get_current_timezone(), day.number)
        context |= {"mates": queries.mates(day, entry.player_id, MATES_ON_A_RESULT)} | _sharing(day, entry, streak)
    return context


@leads_into_a_match
def play(request: HttpRequest, player: Callable[[], Player]) -> HttpResponse:
    """Start or resume today's attempt. If the form has a `challenge` code, the attempt also replies to that."""
    challenge = challenge_by_code(request, request.POST["challenge"]) if request.POST.get("challenge") else None
    match = services.play_the_daily(player(), today())
    if challenge:
        reply_with_own_attempt(challenge, player())
    return redirect(match)


@leads_into_a_match
def practise(request: HttpRequest, player: Callable[[], Player], on: str) -> HttpResponse:
    day = _day_and_entry(request, _day_number(on))[0]
    if day is None or access.is_sealed(day.contest):
        raise Missing(_("A daily deal can be played as practice once its day has ended everywhere."))
    deals = access.deals_of(day.contest, request.user.pk)
    if not deals:
        raise Refused(Cause.ATTEMPT_OPEN)
    return redirect(start_at(player(), Rule(day.contest.rule), deals[0].number))


def _day_number(on: str) -> int:
    try:
        return (date(*map(int, re.findall(r"\d{1,4}", on))) - clock.EPOCH).days
    except (TypeError, ValueError) as error:
        raise Missing(_("A day is written like 2030-01-31.")) from error


def _day_and_entry(request: HttpRequest, number: int) -> tuple[Day | None, Entry | None]:
    """Return a day and the visitor's entry in it. Raise `Missing` for a day that is to come, or that nobody played.

    Today is never missing, but its day is None until someone plays it. A later day is shown only to a visitor who has
    played it in another time zone.
    """
    day = queries.find_day(number)
    entry = entry_of(day.contest, request.user.pk) if day else None
    is_known = day is not None and (number < today() or entry is not None)
    if number != today() and not is_known:
        raise Missing(_("Nobody played the daily deal on that day, or the day has yet to come."))
    return day, entry


def _has_today_to_play(player_id: int | None) -> bool:
    return not Entry.objects.filter(contest__day=today(), player=player_id, match__finished_at__isnull=False).exists()


def _sharing(day: Day, entry: Entry, streak: int) -> dict[str, Any]:
    """Return the text to share, and for each of the player's clubs the same text with that club's invitation."""
    text = _share_text(day, entry, streak)
    invitations = [
        {"title": title, "text": f"{text}\n{settings.PUBLIC_URL}{club.invitation_path}?daily"}
        for club, title in queries.clubs_to_invite_to(entry.player_id)
    ]
    return {"boast": f"{text}\n{settings.PUBLIC_URL}/daily/", "invitations": invitations}


def _share_text(day: Day, entry: Entry, streak: int) -> str:
    (hole,) = access.played_holes([entry.match_id], entry.player_id)
    hand = hole.hands[0]
    lines = [
        _("Golf daily #%(number)s: %(result)s") % {"number": day.serial, "result": score_in_words(hand.score)},
        shape_of(hand.moves),
        ngettext("%(count)s day running", "%(count)s days running", streak) % {"count": streak} if streak > 1 else "",
    ]
    return "\n".join(filter(None, lines))
