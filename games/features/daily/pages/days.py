"""Show a day's page, and start a hand on its deal: today's attempt, a day that was missed, or practice."""

import re
from collections.abc import Callable
from datetime import date
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.core import clock
from games.core.protocol.refusals import Cause, Refused
from games.core.rules.rule import Rule
from games.features.challenges.pages import challenge_by_code
from games.features.challenges.queries import answered_by
from games.features.challenges.services import reply_with_own_attempt
from games.features.daily import services
from games.features.daily.pages.sheet import has_today_to_play, sheet_of
from games.features.daily.queries import field
from games.features.daily.queries.months import month_of, open_attempts
from games.features.daily.queries.streaks import streak
from games.features.practice.services import start_at
from games.matches import access
from games.models import Day, Entry, Player
from games.models.contest import FIRST_DAY
from games.play.contests.standings import entry_of
from games.web.lookup import Missing
from games.web.naming import leads_to_the_cards
from games.web.templatetags.dates import full_date
from games.web.visitors import visitor
from games.web.zones import today


@require_safe
@never_cache
def page(request: HttpRequest, on: str | None = None) -> HttpResponse:
    player, zone, current = visitor(request), timezone.get_current_timezone(), today()
    number = current if on is None else _day_number(on)
    day, entry = _day_and_entry(request, number)
    hours, minutes = divmod((clock.start_of(current + 1, zone) - clock.now()) // 60_000, 60)
    context: dict[str, Any] = {
        "day": day or Day(number),
        "is_today": number == current,
        "is_past": number < current,
        "deal": next(iter(access.deals_of(day.contest, request.user.pk)), None) if day else None,
        "is_sealed": day is not None and access.is_sealed(day.contest),
        "entry": entry,
        "hours": hours,
        "minutes": minutes,
        "month": month_of(Day(number), player, current),
        "has_today_to_play": number != current and has_today_to_play(request.user.pk),
        "left_open": [each for each in open_attempts(player) if each[1] != entry] if player else [],
    }
    if day and (entry.score is not None if entry else number < current):
        sheet = sheet_of(day, entry, request.user.pk)
        context |= {"daily": sheet, "leaders": field.leaders(day, sheet["counts"])}
        context["challenges"] = answered_by(entry) if entry else []
    elif player and number == current:
        context |= {"streak": streak(player, zone), "friends": field.mates_who_have_played(number, player.id)}
    return render(request, "daily/page.html", context)


@require_safe
@never_cache
def present_day(request: HttpRequest) -> HttpResponse:
    """Return the visitor's day, by which a page that has been open for long finds that it is out of date."""
    return HttpResponse(str(today()), content_type="text/plain")


@leads_to_the_cards
def play(request: HttpRequest, player: Callable[[], Player], on: str | None = None) -> HttpResponse:
    """Start or resume an attempt at a day, by default today. With a `challenge` code, it also replies to that."""
    number = today() if on is None else _day_number(on)
    if on is not None:
        _day_and_entry(request, number)  # This refuses a day that is out of range, before a guest is made for nothing.
    challenge = challenge_by_code(request, request.POST["challenge"]) if request.POST.get("challenge") else None
    if number == today():
        match = services.play_the_daily(player(), timezone.get_current_timezone())
    else:
        match = services.catch_up_on(player(), number)
    if challenge:
        reply_with_own_attempt(challenge, player())
    return redirect(match)


@leads_to_the_cards
def practise(request: HttpRequest, player: Callable[[], Player], on: str) -> HttpResponse:
    number = _day_number(on)
    _day_and_entry(request, number)
    if clock.now() < Day(number).ends_at:
        raise Missing(_("A daily deal can be played as practice once its day has ended everywhere."))
    contest = services.open_day(number).contest
    deals = access.deals_of(contest, request.user.pk)
    if not deals:
        raise Refused(Cause.ATTEMPT_OPEN)
    return redirect(start_at(player(), Rule(contest.rule), deals[0].number))


def _day_number(on: str) -> int:
    try:
        return (date(*map(int, re.findall(r"\d{1,4}", on))) - clock.EPOCH).days
    except (TypeError, ValueError) as error:
        raise Missing(_("A day is written like 2030-01-31.")) from error


def _day_and_entry(request: HttpRequest, number: int) -> tuple[Day | None, Entry | None]:
    """Return a day, which is None until someone plays it, and the visitor's entry. Refuse one that is out of range.

    A day after today is shown only to a visitor who has played it in another time zone.
    """
    day = field.find_day(number)
    entry = entry_of(day.contest, request.user.pk) if day else None
    if number > today() and entry is None:
        raise Missing(_("That day has yet to come."))
    if number < min(FIRST_DAY, today()) and day is None:
        raise Missing(_("The first daily deal is that of %(day)s.") % {"day": full_date(Day(FIRST_DAY).date)})
    return day, entry
