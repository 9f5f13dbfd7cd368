"""The daily deal: its page, its attempt, and past days."""

import re
from collections.abc import Callable
from datetime import date
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games import clock
from games.models import Day, Player
from games.models.contest import EPOCH
from games.protocol.inbound import Refused
from games.queries import contests
from games.rules.deal import COLUMN_CARDS, COLUMNS
from games.rules.rule import Rule
from games.services import practice
from games.services.contests import play_the_daily
from games.views.charts import spread_chart
from games.views.entry import leads_into_a_match
from games.views.forms import NameForm
from games.views.lookup import Missing
from games.views.visitors import visitor

PAST_DAYS = 14


@require_safe
@never_cache
def page(request: HttpRequest, on: str | None = None) -> HttpResponse:
    number = clock.today() if on is None else _number(on)
    is_today, player = number == clock.today(), visitor(request)
    day = (Day.objects.filter(number=number).first() or Day(number)) if is_today else _past_day(number)
    entry = contests.attempt_on(number, request.user.pk)
    is_open = not is_today and not (entry and entry.match.finished_at is None)
    context: dict[str, Any] = {
        "day": day,
        "is_today": is_today,
        "is_open": is_open,
        "entry": entry,
        "form": NameForm(request),
        "streak": contests.streak(player) if player else 0,
        "next_in": divmod((Day(clock.today()).ends_at - clock.now()) // 60_000, 60),
        "past_days": contests.past_days(PAST_DAYS),
    }
    if is_open or (entry and entry.score is not None):
        standings = contests.standings(day)
        context |= {"standings": standings, "spread": standings.players and spread_chart(standings.spread)}
        if entry and entry.score is not None:
            context |= {"rank": standings.rank(entry.score), "boast": _boast(day, entry.score, context["streak"])}
    return render(request, "daily.html", context)


@leads_into_a_match
def play(request: HttpRequest, player: Callable[[], Player]) -> HttpResponse:
    return redirect(play_the_daily(player()))


@leads_into_a_match
def practise(request: HttpRequest, player: Callable[[], Player], on: str) -> HttpResponse:
    day = _past_day(_number(on))
    if (entry := contests.attempt_on(day.number, request.user.pk)) and entry.match.finished_at is None:
        raise Refused("sealed", "Finish your attempt at that deal first.")
    return redirect(practice.start_at(player(), Rule.STANDARD, int(day.deal)))


def _number(on: str) -> int:
    try:
        return (date(*map(int, re.findall(r"\d{1,4}", on))) - EPOCH).days
    except (TypeError, ValueError) as error:
        raise Missing("A day is written like 2030-01-31.") from error


def _past_day(number: int) -> Day:
    day = Day.objects.filter(number=number, number__lt=clock.today()).first()
    if day is None:
        raise Missing("Nobody played the daily deal on that day, or the day has yet to end.")
    return day


def _boast(day: Day, score: int, streak: int) -> str:
    """It names no card and no move."""
    green = COLUMNS * (COLUMN_CARDS - max(score, 0)) // COLUMN_CARDS
    result = f"{score} left" if score > 0 else f"cleared with {-score} to spare ⛳"
    days = f" · {streak} days running" if streak > 1 else ""
    return (
        f"Golf daily {day.date}: {result}\n{'🟩' * green}{'⬜' * (COLUMNS - green)}{days}\n{settings.PUBLIC_URL}/daily/"
    )
