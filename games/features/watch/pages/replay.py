"""Replay a hole that has ended, move by move."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from msgspec.structs import asdict

from games.core.names.faces import BEST_LINE
from games.core.rules import story
from games.matches import placings
from games.matches.access import Visit
from games.matches.played import PlayedHand, PlayedHole, Racer
from games.play.turns.closing import closed_race
from games.web.lookup import Missing, hole_asked_for, visit_by_code

BEST_LINE_MS = 800
LONG_RUN = 6


@require_safe
@never_cache
def replay(request: HttpRequest, code: str) -> HttpResponse:
    """Replay a hole. An attempt at a turn that has closed leads to the turn's race, which has every hand."""
    visit = visit_by_code(request, code)
    if race := closed_race(visit.match):
        return redirect(reverse("replay", args=[race.code], query=request.GET))
    return show(request, visit)


def show(request: HttpRequest, visit: Visit, **more: Any) -> HttpResponse:
    holes = visit.holes()
    if not holes:
        return redirect(visit.match)
    hole = hole_asked_for(request, holes)
    hole = hole.beside(hole.yours)
    if "best" in request.GET:
        hands, turning_points = [_best_line(hole)], []
    else:
        hands, turning_points = (
            [_for_replay(hand, is_round=visit.match.is_round) for hand in hole.hands],
            _turning_points(hole, is_round=visit.match.is_round),
        )
    script = {"deal": hole.cards, "hands": hands, "turning_points": turning_points}
    ends_the_race = hole.number == holes[-1].number and len(hands) > 1 and visit.match.finished_at is not None
    context = {
        "match": visit.match,
        "holes": holes,
        "hole": hole,
        "replay": script,
        "is_best_line": "best" in request.GET,
        "placings": placings.of_racers(hand.racer for hand in hole.hands) if ends_the_race else None,
    }
    return render(request, "watch/replay.html", context | more)


def _turning_points(hole: PlayedHole, *, is_round: bool) -> list[dict[str, Any]]:
    """Return the moments that a replay points out: the changes of lead, and each hand's best run if it was long."""
    paths = [story.scores_by_draw(hand.moves, 0 if is_round else hand.racer.head_start) for hand in hole.hands]
    sentences: dict[tuple[int, int], str] = {}  # by the hand's index and the draw
    for index, hand in enumerate(hole.hands):
        runs = story.runs(hand.moves)
        if (longest := max(runs)) >= LONG_RUN:
            sentences[index, runs.index(longest)] = ngettext(
                "%(name)s plays %(cards)s card.", "%(name)s plays %(cards)s cards in a row.", longest
            )
    leads = story.turning_points(paths) if len(paths) > 1 else []
    for lead in leads:
        is_deciding = lead == story.deciding_lead(paths)
        sentences[lead.racer, lead.step] = (
            _("%(name)s goes ahead for good.") if is_deciding else _("%(name)s takes the lead.")
        )
    points = {(index, draw): _turning_point(hole, index, draw, words) for (index, draw), words in sentences.items()}
    for lead in leads:  # A quicker rival may have fewer cards left at that moment, and the lanes show that.
        name = _name(hole.hands[lead.racer].racer)
        points[lead.racer, lead.step]["if_behind"] = _("Draw for draw, %(name)s is ahead here.") % {"name": name}
    return list(points.values())


def _turning_point(hole: PlayedHole, index: int, draw: int, sentence: str) -> dict[str, Any]:
    hand = hole.hands[index]
    runs = story.runs(hand.moves)[: draw + 1]
    when = _("Draw %(draw)s: %(what)s") if draw else _("Before the first draw: %(what)s")
    words = when % {"draw": draw, "what": sentence % {"name": _name(hand.racer), "cards": runs[-1]}}
    return {"hand": index, "seat": hand.racer.colour, "made": draw + sum(runs), "words": words}


def _name(racer: Racer) -> str:
    return _(racer.name) if racer.deleted else racer.name


def _best_line(hole: PlayedHole) -> dict[str, Any]:
    if hole.best_line is None:
        raise Missing(_("The best line is shown once nobody can still play this deal."))
    times = [BEST_LINE_MS * (move + 1) for move in range(len(hole.best_line))]
    owner = {"seat": 0, "name": _("The best line"), "face": asdict(BEST_LINE), "head_start": 0, "yours": False}
    return owner | {"moves": hole.best_line, "times": times, "score": hole.best}


def _for_replay(hand: PlayedHand, *, is_round: bool) -> dict[str, Any]:
    racer = hand.racer
    return {
        "seat": racer.colour,
        "name": _name(racer),
        "face": asdict(racer.face),
        "guest": racer.guest,
        "friend": racer.friend,
        "bot": racer.bot,
        "ghost": racer.ghost,
        "yours": racer.yours,
        "head_start": 0 if is_round else racer.head_start,
        "moves": hand.moves,
        "times": hand.times,
        "score": hand.score,
    }
