"""Two friends who are never there together."""

from collections import Counter
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.support.pages import best_line

pytestmark = pytest.mark.long

LONDON, SINGAPORE = "Europe/London", "Asia/Singapore"  # In winter these are eight hours apart.
DAYS = 10


def wait_until(site, moment):
    site.skip(moment.timestamp() - site.now)


def play_the_hand(site, person, cards):
    """Play so many cards from a second tab, which is quicker than by touch, and return the score."""
    expect(person.page.locator("#ready")).to_be_attached()
    tab = person.another_tab(site)
    if tab.state["phase"] != "racing":
        site.get_ready([tab])
    person.has_cards()
    line = best_line(site, person.code)
    plays = [index for index, move in enumerate(line) if move != "d"]
    tab.move(line[: plays[cards - 1] + 1])
    tab.stop()
    tab.close()
    person.page.goto(f"/m/{person.code}/result/")
    return 35 - cards


def test_two_phones_eight_hours_apart_play_ten_days_from_one_link(own_site, person):
    site = own_site
    friends = ann, leo = person(site, "Ann", timezone_id=SINGAPORE), person(site, "Leo", timezone_id=LONDON)
    february = date(datetime.now(UTC).year + 2, 2, 1)
    # The first day is a Thursday, so the ten days end on the next week's Saturday.
    first_day = february + timedelta((3 - february.weekday()) % 7)
    wins, dailies, link = Counter(), [], None

    for day in range(DAYS):
        scores = {}
        for friend, zone in ((ann, SINGAPORE), (leo, LONDON)):
            wait_until(site, datetime.combine(first_day + timedelta(day), time(19), ZoneInfo(zone)))
            if link is None:
                friend.page.goto("/")
                friend.invite()
                link = friend.page.locator("#link").input_value()
                friend.press("Play now")
            else:
                friend.page.goto(link)
                friend.give_name()
                if friend is ann:
                    friend.press("See the result")
                    friend.sees(f"You {wins['Ann']}")
                friend.press("Play the next deal" if friend is ann else "Play your turn")
            friend.page.wait_for_selector("#lobby h1:has-text('Your turn')", state="attached")
            cards = 1 + (3 * day + 2 * (friend is ann) * day) % 7 + (friend is leo) * 7 * (day % 3 == 0)
            scores[friend.name] = play_the_hand(site, friend, 2 * cards + (friend is leo))
            if friend is ann:
                expect(friend.page.locator("#turn-message")).to_contain_text(link)
            else:
                friend.sees("You win by" if scores["Leo"] < scores["Ann"] else "Ann wins by")

            visitor = site.visitor()
            for cookie in friend.context.cookies():
                visitor.http.cookies.set(cookie["name"], cookie["value"], domain="127.0.0.1")
            daily = visitor.connect(code := visitor.follow("/daily/play/"))
            daily.move(best_line(site, code)[: 5 + (day + 4 * (friend is ann)) % 9])
            dailies.append((day, friend.name, daily.stop()["score"]))
            site.hang_up()
            friend.page.goto("about:blank")
        wins[min(scores, key=scores.get)] += 1
        if day == 4:
            site.stop()
            site.start()

    def points(name, days):
        own = {day: score for day, who, score in dailies if who == name and day in days}
        beaten = {day: score > own[day] for day, who, score in dailies if who != name and day in days}
        return sum(sorted(1 + beaten[day] for day in own)[-5:])

    assert set(wins) == {"Ann", "Leo"}
    leo.page.goto("/")
    leo.press("Friends")
    leo.press("With Ann")
    figures = leo.page.request.get(f"{leo.page.url}standings.json").json()
    assert {row["name"]: (row["wins"], row["races"]) for row in figures["rows"]} == {
        name: (wins[name], DAYS) for name in wins
    }
    for row in figures["week"]:
        assert row["scores"] == [*(score for day, who, score in dailies if who == row["name"] and day >= 4), None]
        assert row["points"] == points(row["name"], range(4, DAYS))
    last_week = {friend.name: points(friend.name, range(4)) for friend in friends}
    winners = [name for name in last_week if last_week[name] == max(last_week.values())]
    leo.sees(f"Last week was won by {', '.join(winners)}.")
    leo.finds_it_accessible()


def test_the_main_button_follows_whether_the_friend_is_there(site, person):
    ann, leo = person(site, "Ann"), site.visitor("Leo")
    ann.context.grant_permissions(["clipboard-read", "clipboard-write"])
    code = ann.open_a_new_lobby(site, deal=None)
    main = ann.page.locator("#lobby .primary").filter(visible=True)
    expect(main).to_have_text("Send the link")
    link = ann.page.locator("#link").input_value()
    leo.follow(f"/i/{link.split('/')[-2]}/join/")
    wire = leo.connect(code)
    expect(main).to_have_text("Ready")
    wire.close()
    ann.sees_that("Leo", "Away")
    expect(main).to_have_text("Play now, they play later")
    ann.sees("you can put it down")

    main.click()
    ann.sees("race your hand")
    ann.finds_it_accessible()
    ann.press("Deal the cards")
    ann.has_cards()
    ann.play_a_card()
    ann.end_hand()
    ann.press("Tell them")
    assert ann.page.evaluate("navigator.clipboard.readText()").startswith(f"I have played. Your turn, Leo! ⛳ {link}")
    ann.finds_it_accessible()

    theirs = leo.connect(leo.follow(f"/m/{code}/turn/"))
    site.get_ready([theirs])
    ann.sees("Leo is playing")
    theirs.stop()
    ann.press("See the result")
    ann.sees("You win by 1")
    ann.finds_it_accessible()
    ann.press("Watch it as a race")
    expect(ann.page.locator("#gallery > *")).to_have_count(2)


def test_a_second_browser_is_asked_and_the_open_tab_makes_them_one(site, person):
    first, second = person(site, "Finn"), person(site, "Finn")
    first.open_a_new_lobby(site)
    second.page.goto(first.page.locator("#link").input_value())
    second.finds_it_accessible()
    second.give_name()
    second.press("Join the race")
    for browser, question in ((second, "Are you the Finn"), (first, "Was that you?")):
        browser.sees(question)
        browser.finds_it_accessible()
        browser.press("Yes, that is me")
        browser.press("Both are mine")
    first.sees("You are one player again")
    second.sees_that("Finn", "Here")
    expect(second.page.locator("#seats li:not(.open)")).to_have_count(1)


def test_a_name_that_was_typed_after_a_code_outlasts_new_terms(site, person):
    host, bob = site.visitor("Ann"), person(site, "Bob")
    code = host.create()
    bob.page.goto("/")
    bob.page.locator("#code").fill(f"Code:{code[:6].upper()}-{code[6:].upper()}" if not code.isalpha() else code)
    bob.press("Go")
    bob.sees_that("Ann", "Away")
    bob.page.get_by_label("Your name").fill("Bobby")
    host.post(f"/m/{code}/terms/", rule="wrap")
    bob.sees("The host has changed the settings")
    expect(bob.page.get_by_label("Your name")).to_have_value("Bobby")
