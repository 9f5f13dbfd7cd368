"""Gather the one sheet that tells how a day went. The day's page shows it, and so does the hand's result."""

from collections import Counter
from typing import Any

from django.conf import settings
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.features.daily.queries import field
from games.features.daily.queries.months import month_of
from games.features.daily.queries.streaks import streak
from games.matches import access
from games.models import Day, Entry, Match
from games.play.contests.standings import entry_of, place_by_score
from games.web.charts import spread_chart
from games.web.sharing import score_in_words, shape_of
from games.web.zones import today

ENOUGH_FOR_A_CHART = 5
ENOUGH_FOR_A_SHARE = 20  # Among fewer players, a place says more than a percentage.


def sheet_of(day: Day, entry: Entry | None, player_id: int | None) -> dict[str, Any]:
    """Return how a day went for everyone and for a player's friends, with their own result if the entry has one."""
    spread, score = field.spread_of(day), entry.score if entry else None
    mates, bots = field.mates_and_bots(day, player_id)
    sheet: dict[str, Any] = {
        "counts": spread,
        "spread": spread_chart(spread) if spread.total() >= ENOUGH_FOR_A_CHART else None,
    }
    if entry and score is not None:
        own = next((mate for mate in mates if mate.is_yours), None)
        if own is None:
            mates.append(field.Mate(None, entry.player.own_nametag, score, entry.match.code, is_yours=True))
        sheet |= {
            "is_late": entry.is_late,
            "place_among_friends": own.place if own else None,
            "bots": len(bots),
            "bots_beaten": sum(score < bot.score for bot in bots),
        }
        if not entry.is_late:
            days = streak(entry.player, timezone.get_current_timezone(), day.number)
            sheet |= {"streak": days, "rank": place_by_score(score, spread), "worse": _worse(score, spread)}
            sheet |= _sharing(day, entry, days)
    return sheet | {"rows": sorted([*mates, *bots], key=lambda row: row.score), "players": spread.total()}


def result_of_a_day(match: Match, player_id: int | None) -> dict[str, Any] | None:
    """Return what the result of a daily deal adds for its viewer, or None for any other match."""
    day = Day.objects.filter(contest=match.contest_id).select_related("contest").first() if match.contest_id else None
    if day is None:
        return None
    context: dict[str, Any] = {"day": day, "has_today_to_play": day.number != today() and has_today_to_play(player_id)}
    entry = entry_of(day.contest, player_id)
    if entry and entry.match == match and entry.score is not None:
        context |= sheet_of(day, entry, player_id) | {"month": month_of(day, entry.player, today())}
    return context


def has_today_to_play(player_id: int | None) -> bool:
    return not Entry.objects.filter(contest__day=today(), player=player_id, match__finished_at__isnull=False).exists()


def _worse(score: int, spread: Counter[int]) -> int | None:
    """Count the players who did worse than a score, or return None if too few have played for a percentage."""
    enough = spread.total() >= ENOUGH_FOR_A_SHARE
    return sum(players for other, players in spread.items() if other > score) if enough else None


def _sharing(day: Day, entry: Entry, days: int) -> dict[str, Any]:
    """Return the text to share, and for each of the player's clubs the same text with that club's invitation."""
    text = _share_text(day, entry, days)
    invitations = [
        {"title": title.in_words(), "text": f"{text}\n{settings.PUBLIC_URL}{title.club.invitation_path}?daily"}
        for title in field.clubs_to_invite_to(entry.player_id)
    ]
    return {"boast": f"{text}\n{settings.PUBLIC_URL}/daily/", "invitations": invitations}


def _share_text(day: Day, entry: Entry, days: int) -> str:
    (hole,) = access.played_holes([entry.match_id], entry.player_id)
    hand = hole.hands[0]
    lines = [
        _("Golf daily #%(number)s: %(result)s") % {"number": day.serial, "result": score_in_words(hand.score)},
        shape_of(hand.moves),
        ngettext("%(count)s day running", "%(count)s days running", days) % {"count": days} if days > 1 else "",
    ]
    return "\n".join(filter(None, lines))
