"""The daily deal: its page, its attempt, and past days."""

import re
from collections.abc import Callable
from datetime import date
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games import clock
from games.models import Day, Entry, Player
from games.protocol.inbound import Refused
from games.queries import days
from games.queries.challenges import answered_by
from games.rules.deal import COLUMN_CARDS, COLUMNS
from games.rules.rule import Rule
from games.services import contests, practice
from games.views.charts import spread_chart
from games.views.entry import leads_into_a_match
from games.views.forms import NameForm
from games.views.lookup import Missing, challenge_by_code
from games.views.visitors import visitor
from games.views.zones import today

PAST_DAYS = 14


@require_safe
@never_cache
def page(request: HttpRequest, on: str | None = None) -> HttpResponse:
    player, zone, current = visitor(request), timezone.get_current_timezone(), today()
    number = current if on is None else _number(on)
    entry = days.attempt_on(number, request.user.pk)
    day = _day(number, entry)
    has_result = entry is not None and entry.score is not None
    context: dict[str, Any] = {
        "day": day,
        "is_today": number == current,
        "is_open": _is_open(day, entry),
        "entry": entry,
        "form": NameForm(request),
        "streak": days.streak(player, zone, None if number == current else number) if player else 0,
        "next_in": divmod((clock.start_of(current + 1, zone) - clock.now()) // 60_000, 60),
        "past_days": days.days_before(current, PAST_DAYS),
        "left_open": [each for each in days.open_attempts(player) if each != entry] if player else [],
    }
    if has_result or number < current:
        standings = days.standings(day)
        context |= {"standings": standings, "spread": standings.players and spread_chart(standings.spread)}
        if entry and entry.score is not None:
            context |= {
                "rank": standings.rank(entry.score),
                "boast": _boast(day, entry.score, context["streak"]),
                "challenges": answered_by(entry),
            }
    return render(request, "daily.html", context)


@leads_into_a_match
def play(request: HttpRequest, player: Callable[[], Player]) -> HttpResponse:
    """With the code of a `challenge`, the attempt is set beside the hand that was sent."""
    challenge = challenge_by_code(request, request.POST["challenge"]) if request.POST.get("challenge") else None
    match = contests.play_the_daily(player(), today())
    if challenge:
        contests.reply_with_the_daily(challenge, player())
    return redirect(match)


@leads_into_a_match
def practise(request: HttpRequest, player: Callable[[], Player], on: str) -> HttpResponse:
    number = _number(on)
    entry = days.attempt_on(number, request.user.pk)
    day = _day(number, entry)
    if clock.now() < day.ends_at:
        raise Missing("A daily deal can be played as practice once its day has ended everywhere.")
    if not _is_open(day, entry):
        raise Refused("sealed", "Finish your attempt at that deal first.")
    return redirect(practice.start_at(player(), Rule.STANDARD, int(day.deal)))


def _number(on: str) -> int:
    try:
        return (date(*map(int, re.findall(r"\d{1,4}", on))) - clock.EPOCH).days
    except (TypeError, ValueError) as error:
        raise Missing("A day is written like 2030-01-31.") from error


def _day(number: int, entry: Entry | None) -> Day:
    """Today has no deal until someone plays it. A later day is known only to one who played it in another zone."""
    day = Day.objects.filter(number=number).first()
    if number == today():
        return day or Day(number)
    if day is None or (number > today() and entry is None):
        raise Missing("Nobody played the daily deal on that day, or the day has yet to come.")
    return day


def _is_open(day: Day, entry: Entry | None) -> bool:
    """Whether the visitor may know its deal."""
    is_still_playing = entry is not None and entry.match.finished_at is None
    return clock.now() >= day.ends_at and not is_still_playing


def _boast(day: Day, score: int, streak: int) -> str:
    """It names no card and no move."""
    green = COLUMNS * (COLUMN_CARDS - max(score, 0)) // COLUMN_CARDS
    result = f"{score} left" if score > 0 else f"cleared with {-score} to spare ⛳"
    run = f" · {streak} days running" if streak > 1 else ""
    return (
        f"Golf daily {day.date}: {result}\n{'🟩' * green}{'⬜' * (COLUMNS - green)}{run}\n{settings.PUBLIC_URL}/daily/"
    )
