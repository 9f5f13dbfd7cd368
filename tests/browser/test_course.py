"""The course and the daily deal, on a phone."""

import json

import pytest
from playwright.sync_api import expect

from games.core.rules.deal import Deal
from games.core.rules.line import DRAW
from games.core.rules.position import Position
from games.core.rules.rule import Rule
from tests.support.pages import best_line
from tests.support.screens import covered_controls

pytestmark = pytest.mark.long

HOLES = range(1, 10)
EVERY_TRY = """
    SELECT player.name, course_hole.number, course_hole.stored_goals, game.rule, hole.cards, hand.moves, game.kind
    FROM games_hand hand
    JOIN games_seat seat ON seat.id = hand.seat_id
    JOIN games_player player ON player.id = seat.player_id
    JOIN games_hole hole ON hole.id = hand.hole_id
    JOIN games_match game ON game.id = hole.match_id
    JOIN games_coursehole course_hole ON course_hole.contest_id = game.contest_id
    WHERE NOT seat.ghost AND course_hole.course = 1
"""


def goals_met(goals, opening, line):
    """Return the goals that hold at some point of a line, by replaying it. It shares no code with the site's goals."""
    met, position, runs = set(), opening, [0]
    for move in line:
        position, runs = position.after(move), [*runs, 0] if move == DRAW else [*runs[:-1], runs[-1] + 1]
        ranks = {
            card[0]
            for cards, height in zip(opening.deal.columns, position.heights, strict=True)
            for card in cards[:height]
        }
        for index, (aim, figure, spare) in enumerate(goals):
            holds = {
                "run": max(runs) >= figure,
                "runs": sum(run >= 5 for run in runs) >= figure,
                "columns": position.heights.count(0) >= figure,
                **{name: name[0].upper() not in ranks for name in ("kings", "queens", "aces")},
            }.get(aim, position.left <= figure)
            met |= {index} if holds and position.stock_left >= spare else set()
    return met


def recount(site):
    """Return each player's stars and first scores, from the stored lines alone."""
    stars, scores = {}, {}
    for name, hole, goals, rule, cards, line, kind in site.query(EVERY_TRY):
        opening = Position.opening(Deal.unpack(cards), Rule(rule))
        goals = json.loads(goals) if isinstance(goals, str) else goals
        stars.setdefault(name, set()).update((hole, goal) for goal in goals_met(goals, opening, line))
        if kind == "course":
            scores.setdefault(name, [None] * 9)[hole - 1] = opening.along(line).score
    return {name: (len(stars[name]), scores[name]) for name in scores}


def shown_scorecard(person):
    person.page.goto("/course/1/")
    rows = [
        row.locator("th, td").all_inner_texts() for row in person.page.locator(".scorecard tbody tr:not(.pars)").all()
    ]
    return {
        person.name if name == "You" else name: (int(stars), [int(score.replace("−", "-")) for score in scores])
        for name, *scores, _total, stars in rows
    }


def play_hole(site, person, button, moves=None, taps=0):
    """Play the best line, or only so many of its moves. The first few are taps, and the rest come by another socket."""
    person.press(button)
    expect(person.page.locator("#goals")).to_be_visible()
    person.has_cards()
    line = best_line(site, person.code)[:moves]
    person.play(line[:taps])
    tab = person.another_tab(site)
    if not tab.move(line)["done"]:
        tab.stop()
    tab.close()
    expect(person.page.locator("#result .landing li")).to_have_count(3)
    expect(person.page.locator(".shield")).to_have_count(0)


def two_friends(site, person):
    visitors = [site.visitor(name) for name in ("Ann", "Bob")]
    visitors[1].join(visitors[0].create(friend="on"))
    people = [person(site, visitor.name) for visitor in visitors]
    for each, visitor in zip(people, visitors, strict=True):
        each.become(visitor)
    return people


def test_two_friends_who_are_never_online_together_play_a_whole_course_across_a_restart(own_site, person):
    site = own_site
    ann, bob = two_friends(site, person)
    ann.page.goto("/")
    ann.press("The course")
    for hole in HOLES[:5]:
        play_hole(site, ann, f"Play hole {hole}", moves=12 if hole == 2 else None, taps=3 * (hole == 1))
    ann.page.goto("about:blank")

    bob.page.goto("/course/")
    expect(bob.page.locator(".scorecard tbody tr").last).to_contain_text("✓ ✓ ✓ ✓ ✓")
    play_hole(site, bob, "Play hole 1 against Ann", moves=20)
    expect(bob.page.locator("#result .standings")).to_contain_text("Ann")
    play_hole(site, bob, "Try again")
    bob.press("Play hole 2")
    bob.has_cards()
    bob.play(best_line(site, bob.code)[:2])
    bob.page.goto("about:blank")

    site.stop()
    site.start()
    bob.page.goto("/course/")
    play_hole(site, bob, "Go on with hole 2")
    for hole in HOLES[2:]:
        play_hole(site, bob, f"Play hole {hole}", moves=30 if hole == 9 else None)
    expect(bob.control("On to Gull Point")).to_be_visible()
    bob.page.goto("about:blank")

    ann.page.goto("/")
    ann.sees("Bob beat you on hole 2")
    ann.press("The course")
    for hole in HOLES[5:]:
        play_hole(site, ann, f"Play hole {hole}")
    counted = recount(site)
    assert min(stars for stars, _ in counted.values()) >= 14
    for each in (ann, bob):
        assert shown_scorecard(each) == counted
        rows = each.page.request.get("/course/1/card.json").json()["rows"]
        assert {row["name"]: (row["stars"], row["scores"]) for row in rows} == counted
        expect(each.page.locator(".map .gold-star:not(.unearned)")).to_have_count(counted[each.name][0])
        each.page.goto("about:blank")

    ann.page.goto("/course/1/")
    ann.finds_it_accessible_in_every_look()
    ann.prefer("Windmill Meadow")
    expect(ann.page.locator("html.back-windmill")).to_be_attached()
    ann.page.goto("/me/")
    expect(ann.page.locator(".trophies .reached").filter(has_text="Windmill Meadow").locator(".prize")).to_be_visible()


def test_a_goal_is_ticked_as_it_is_met_and_the_board_stays_still(site, person):
    ann = person(site)
    ann.page.goto("/course/")
    for size in [(320, 568), (844, 390), (1280, 800), (360, 640)]:
        ann.resize(*size)
        assert covered_controls(ann) == [], size
    expect(ann.control("Play hole 1")).to_be_in_viewport(ratio=1)
    ann.press("Play hole 1")
    ann.has_cards()
    par, clear = (ann.page.locator("#goals li").nth(index) for index in (0, 1))
    expect(par).to_have_class("open")
    board, line, tab = ann.page.locator("#own").bounding_box(), best_line(site, ann.code), ann.another_tab(site)
    tab.move(line[:-1])
    expect(par).to_have_class("met")
    expect(clear).to_have_class("open")
    expect(ann.page.locator("#goals")).to_be_in_viewport(ratio=1)
    assert ann.page.locator("#own").bounding_box() == board
    ann.finds_it_accessible()
    ann.tap(line[-1])
    ann.sees("Hole in one!")
    ann.finds_it_accessible()


def test_a_page_that_comes_back_the_next_morning_shows_the_new_day(own_site, person):
    ann = person(own_site)
    ann.page.goto("/")
    ann.press("Today’s deal")
    ann.has_cards()
    ann.end_hand()
    ann.sees("day running")
    for path, is_new in (
        (None, lambda: expect(ann.page.locator("#result a.primary")).to_have_text("Today’s deal")),
        ("/", lambda: ann.sees("One go each")),
        ("/daily/", lambda: ann.sees("Play today’s deal")),
    ):
        if path:
            ann.page.goto("/daily/")
            ann.press("Play today’s deal")
            ann.has_cards()
            ann.another_tab(own_site).stop()
            ann.page.goto(path)
            ann.sees("35")
            ann.finds_it_accessible()
        ann.switch_apps(away=True)
        own_site.skip(24 * 3600)
        ann.switch_apps(away=False)
        is_new()
