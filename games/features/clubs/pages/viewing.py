"""A club's pages are for its members. Anyone else is told that there is no such club."""

from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.core.words import gettext_noop
from games.features.challenges import queries as challenges
from games.features.clubs.forms import ClubNameForm, PageForm
from games.features.clubs.queries import score
from games.features.clubs.queries.rows import in_rows
from games.features.clubs.queries.week import Week, last_week, this_week
from games.features.clubs.queries.yours import as_listed, find_club, page_of_clubs
from games.features.tournaments import queries as tournaments
from games.features.turns.so_far import SoFar
from games.matches.recounting import wait_for_exact_totals
from games.models import Club
from games.people.members import standings
from games.people.members.titles import title_of
from games.play.turns.closing import close_what_is_due
from games.play.turns.finding import open_turns
from games.play.turns.scores import open_scores
from games.web.invite import Invite
from games.web.lookup import Missing, by_code
from games.web.visitors import visitor
from games.web.zones import today

NO_CLUB = gettext_noop("You are in no club with that code. A club’s page is for its members alone.")
CLUBS_ON_A_PAGE, CHALLENGES_SHOWN = 12, 5
LATEST_RACES, RACES_ON_A_PAGE = 5, 20


@require_safe
@never_cache
def yours(request: HttpRequest) -> HttpResponse:
    player, number = visitor(request), _paging(request)["page"] or 1
    clubs, has_more = page_of_clubs(player, (number - 1) * CLUBS_ON_A_PAGE, CLUBS_ON_A_PAGE) if player else ([], False)
    if number > 1 and not clubs:
        return redirect("clubs")
    context = {
        "rows": in_rows(clubs),
        "previous_page": number - 1,
        "next_page": number + 1 if has_more else None,
        "sent": challenges.sent(player, CHALLENGES_SHOWN) if player else [],
    }
    return render(request, "clubs/list.html", context)


@require_safe
@never_cache
def club(request: HttpRequest, code: str) -> HttpResponse:
    found = own_club(request, code)
    return club_page(request, found, ClubNameForm(initial={"name": found.name}))


@require_safe
@never_cache
def everyone(request: HttpRequest, code: str) -> HttpResponse:
    found = own_club(request, code)
    context = _members_context(request, found)
    if not found.holds_tournaments:
        week = _week(context)
        context |= _scoreboard(context, _so_far(context))
        context |= {"week": week, "week_rows": [row for row in week.rows if row.has_played], "today": today()}
    return render(request, "clubs/members.html", context)


@require_safe
@never_cache
def member(request: HttpRequest, code: str, member_id: int) -> HttpResponse:
    context = _members_context(request, own_club(request, code))
    row = next((row for row in context["rows"] if row.id == member_id), None)
    if row is None:
        raise Missing(_("That player is not in this club."))
    context |= _scoreboard(context, _so_far(context))
    context |= {
        "row": row,
        "standing": next(line for line in context["standings"] if line.row is row),
        "rivals": score.rivals_of(context["rows"], row, [each.score for each in context["open_races"]]),
        "bests": score.bests([row]),
    }
    return render(request, "clubs/member.html", context)


@require_safe
@never_cache
def races(request: HttpRequest, code: str) -> HttpResponse:
    found, before = own_club(request, code), _paging(request)["before"]
    if found.holds_tournaments:
        raise Missing(_("There is no page at this address."))
    context = _club_context(request, found)
    context["races"], context["older"] = score.races(found, RACES_ON_A_PAGE, before)
    context["open_races"] = [] if before else [each for each in _so_far(context) if each.score.is_a_race]
    return render(request, "clubs/races.html", context | {"is_first_page": not before})


@require_safe
@never_cache
def figures(request: HttpRequest, code: str) -> HttpResponse:
    found = own_club(request, code)
    wait_for_exact_totals(found)
    context = _members_context(request, found)
    rows = [
        {"name": row.member.nametag.name, "wins": row.totals.wins, "races": row.totals.races} for row in context["rows"]
    ]
    week = [
        {"name": row.member.nametag.name, "points": row.points, "scores": [cell.score for cell in row.cells]}
        for row in _week(context).rows
    ]
    played = {each.score.turn.id: each.hands for each in _so_far(context)}
    hands = [played.get(turn.id, []) for turn in open_turns(context["club"])]
    turns = [
        {"hands": [{"name": hand.member.nametag.name, "score": hand.placed.hand.score} for hand in each]}
        for each in hands
    ]
    return JsonResponse({"rows": rows, "week": week, "open": turns})


def own_club(request: HttpRequest, code: str) -> Club:
    return by_code(request, code, lambda code: find_club(code, request.user.pk), NO_CLUB)


def _club_context(request: HttpRequest, found: Club) -> dict[str, Any]:
    close_what_is_due(found)
    is_exact = standings.bring_up_to_date(found)
    rows = score.rows_of(found)
    own = next((row for row in rows if row.member.player_id == request.user.pk), None)
    if own is None:  # The viewer was removed from the club during this request.
        raise Missing(_(NO_CLUB))
    people = [row for row in rows if not row.member.player.is_bot]
    owner = next(row for row in people if row.is_owner)
    return {
        "club": found,
        "rows": rows,
        "own_row": own,
        "owner": owner,
        "members": len(people),
        "club_title": title_of(found, own.member.player_id),
        "is_being_counted": not is_exact,
    }


def _members_context(request: HttpRequest, found: Club) -> dict[str, Any]:
    """Return the context for a page about members. If the club holds tournaments, anyone but its owner gets a 404."""
    context = _club_context(request, found)
    if found.holds_tournaments and not context["own_row"].is_owner:
        raise Missing(_("There is no page at this address."))
    return context


def club_page(request: HttpRequest, found: Club, form: ClubNameForm, status: int = 200) -> HttpResponse:
    context = _club_context(request, found)
    rows, own = context["rows"], context["own_row"]
    if found.holds_tournaments:
        context |= {"season": tournaments.season(found, own.member.player_id), "held": tournaments.finished_in(found)}
        return render(request, "tournaments/club.html", context | {"form": form}, status=status)
    (news,) = in_rows([as_listed(found, own.member.player)])
    week, turns = _week(context), news.listed.turns
    context |= _scoreboard(context, turns.so_far if turns else _so_far(context))
    context |= {
        "form": form,
        "news": news,
        "turns": turns,
        "invite": Invite(found.invitation_path) if turns else None,
        "today": today(),
        "week": week,
        "week_rows": [row for index, row in enumerate(week.rows) if index < score.LEADERS or row.member == own.member],
        "last_week": last_week(found, today()),
        "leaders": score.top_of(context["standings"]),
        "bests": score.bests(rows),
        "races": score.races(found, LATEST_RACES)[0],
    }
    return render(request, "clubs/page.html", context, status=status)


def _paging(request: HttpRequest) -> dict[str, int | None]:
    form = PageForm(request.GET)
    if not form.is_valid():
        raise Missing(_("There is no page at this address."))
    return form.cleaned_data


def _so_far(context: dict[str, Any]) -> list[SoFar]:
    return [SoFar(each) for each in open_scores(context["own_row"].member)]


def _scoreboard(context: dict[str, Any], so_far: list[SoFar]) -> dict[str, Any]:
    """Return the club's standings, and the open turns that they count for this viewer."""
    open_races = [each for each in so_far if each.score.is_a_race]
    lines = score.scoreboard(context["club"], context["rows"], context["own_row"], [each.score for each in open_races])
    return {"standings": lines, "open_races": open_races}


def _week(context: dict[str, Any]) -> Week:
    people = sorted((row.member for row in context["rows"] if not row.member.player.is_bot), key=lambda each: each.id)
    return this_week(people, today(), context["own_row"].member.player_id)
