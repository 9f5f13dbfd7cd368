"""In a language with no Latin letters, no page shows or says a Latin word."""

import email.policy
import re

import pytest
from playwright.sync_api import expect

from games.core.solver.bots import Level
from lint.translations import extract
from tests.support.deals import CLEAR, DEAL, RUN, STUCK
from tests.support.pages import best_line
from tests.support.programs import eventually, program
from tests.support.visitor import PASSWORD
from tests.words import pseudo

pytestmark = pytest.mark.long

LINK = r"https?://\S+"
CODE = r"\b[0-9A-Z]{3}-[0-9A-Z]{3}-[0-9A-Z]{3}\b"
NOT_WORDS = re.compile("|".join([LINK, CODE, *(rf"\b{level.bot_name}\b" for level in Level)]))


def is_latin(text):
    """One letter alone is a rank or a key."""
    return bool(re.search("[A-Za-z]{2}", NOT_WORDS.sub("", text)))


@pytest.fixture(scope="module")
def catalogues():
    program("xgettext")
    return extract()


@pytest.fixture(scope="module")
def site(new_site, tmp_path_factory, catalogues):
    locale = tmp_path_factory.mktemp("locale")
    for domain, catalogue in catalogues.items():
        pseudo.compile_disguised(catalogue, locale / f"{pseudo.LANGUAGE}/LC_MESSAGES/{domain}.mo")
    variables = {
        "DJANGO_SETTINGS_MODULE": "tests.words.settings",
        "PSEUDO_LANGUAGE": pseudo.LANGUAGE,
        "PSEUDO_LOCALE_PATH": str(locale),
        "GOLF_EMAIL_URL": "consolemail://",
    }
    with new_site(tmp_path_factory.mktemp("site"), **variables) as site:
        yield site
    assert "Traceback" not in site.log


def latin_met_by(*readers):
    for each in readers:
        each.wait_for_a_frame()
    return sorted({text for each in readers for text in each.texts if is_latin(text)})


def seated(site, name, code):
    visitor = site.visitor(name)
    visitor.join(code)
    return visitor.connect(code)


def test_a_translator_gets_each_tag_in_one_piece(catalogues):
    """The formatter may break a line inside a tag, which would change the sentence's key in every catalogue."""
    assert [entry.msgid for each in catalogues.values() for entry in each if re.search(r"\s>", entry.msgid)] == []


def test_the_pages_for_a_newcomer(reader):
    anna = reader("Άννα")
    anna.visit("/learn/", "/learn/strategy/", "/help/", "/watch/", "/tv/", "/players/", "/daily/")
    anna.post("/learn/try/first-hand/")
    anna.post("/m/", name="", deal="?", seconds=1, rated="on", rival=1)
    assert latin_met_by(anna) == []


def test_the_error_pages(reader):
    anna = reader("Άννα")
    anna.visit("/nowhere", "/m/222222222/", "/c/222222222/", "/join/?code=2", "/players/0/", "/daily/0/")
    anna.visit("/new/", "/join/", "/quick/cancel/", "/accounts/reset/0/0/")
    anna.post("/m/", csrfmiddlewaretoken="")
    anna.post("/m/", **{f"field{number}": "" for number in range(1001)})  # more than Django will read
    assert latin_met_by(anna) == []


def test_the_pages_of_an_account(reader):
    zoe = reader("Ζωή")
    zoe.begin()
    zoe.visit("/me/", "/accounts/", "/accounts/delete/", "/accounts/password/")
    zoe.post("/accounts/login/", username="Ζωή", password="wrong")
    zoe.post("/accounts/signup/", username="", password1=PASSWORD, password2="another")
    zoe.sign_up()
    zoe.visit("/accounts/", "/accounts/password/", "/accounts/delete/")
    zoe.post("/accounts/delete/", password=PASSWORD)
    assert latin_met_by(zoe) == []


def test_the_mail_that_resets_a_password(site, reader):
    rhea = reader("Ρέα")
    rhea.sign_up(email="rhea@example.org")
    rhea.visit("/accounts/reset/")
    rhea.post("/accounts/reset/", email="rhea@example.org")
    logged = eventually(lambda: re.search(r"(Content-Type: text/plain.*?)\n-{79}", site.log, re.DOTALL))[1]
    body = email.message_from_bytes(logged.encode(), policy=email.policy.default).get_content()
    rhea.visit(re.search(LINK, body)[0])
    assert not is_latin(body)
    assert latin_met_by(rhea) == []


def test_a_race_from_its_lobby_to_its_review(site, reader):
    anna, eva = reader("Άννα"), reader("Εύα")
    code = anna.begin(deal=DEAL)
    eva.visit(f"/m/{code}/")
    rival = seated(site, "Βίων", code)
    anna.get_ready()
    site.get_ready([rival])
    anna.has_cards()
    anna.tap("1")  # does not fit
    anna.play(RUN[:4] + "d")
    for key in ("w", "ArrowRight", "ArrowUp"):
        anna.page.keyboard.press(key)
    eva.wait_for("#gallery .followed .card")
    eva.post(f"/m/{code}/join/", name=eva.name)
    eva.visit("/watch/", "/", "/tv/", f"/m/{code}/")
    rival.move(CLEAR)
    anna.wait_for("#to-beat")
    anna.end_hand()
    anna.wait_for("#again")
    rival.send("rematch")
    rival.visitor.connect(rival.until("rematch")["code"])  # He is here only while he has a page of the club open.
    expect(anna.page.locator("#company")).to_have_attribute("data-key", re.compile('"Βίων"'))
    expect(anna.page.locator("#company")).not_to_be_empty()
    eva.visit(f"/m/{code}/review/", f"/m/{code}/replay/?best", f"/m/{code}/replay/")
    for control in ("#forward", "#next-turn", "#by-draw"):
        eva.click(control)
    eva.visit("/tv/", "/")  # and away again, before it moves on by itself
    rival.visitor.post("/accounts/delete/")
    anna.visit(f"/m/{code}/result/", f"/m/{code}/review/?seat=1", f"/m/{code}/replay/", "/me/", "/watch/")
    eva.visit(f"/m/{code}/report/")
    eva.click('[name="player"]')
    eva.wait_for("div.notice")
    assert latin_met_by(anna, eva) == []


def test_a_club_with_a_knock_a_reaction_and_a_head_start(site, reader):
    anna, eva = reader("Άννα"), reader("Βίων")  # who has the rival's name, and so is offered his place
    code = anna.begin(deal=DEAL, head_start="on")
    wires = [anna.another_tab(site), seated(site, "Βίων", code)]
    site.get_ready(wires)
    anna.has_cards()
    eva.visit(f"/m/{code}/", f"/m/{code}/knock/")
    eva.begin(f"/m/{code}/knock/")
    wires[0].move(RUN)
    for wire in wires:
        wire.stop()
    anna.wait_for("#again")
    wires[1].send("react", phrase="well_played")
    expect(anna.page.locator("#reaction")).not_to_be_empty()
    wires[1].close()
    anna.click("#door")
    anna.wait_for("#door-dialog [data-place]")
    anna.click('#door-dialog [data-act="decline"][aria-disabled="false"]')
    expect(eva.page.locator("body:not([data-knocking])")).to_be_attached()

    anna.click("#again")
    anna.wait_for("#seats .who")
    following = anna.code
    anna.post(f"/m/{following}/terms/", deal="?")  # its refusal has no socket, which new terms would reload
    anna.post(f"/m/{following}/terms/", head_start="on", seats=3)
    anna.wait_for("#seats .who")
    eva.visit(f"/m/{following}/")
    anna.visit("/", "/clubs/", f"/clubs/{code}/", f"/clubs/{code}/members/")
    anna.click("tr:not(.yours) a")
    anna.wait_for('[data-dialog="confirm-remove"]')
    eva.visit("/")  # the lobby would reload by itself as it turns private
    anna.post(f"/m/{following}/terms/", head_start="on", private="on", seats=2)
    eva.visit(f"/m/{following}/")
    eva.post(f"/m/{following}/knock/")

    wires = [wire.visitor.connect(following) for wire in wires]
    site.get_ready(wires)
    anna.wait_for("#head-starts")
    for wire in wires:
        wire.stop()
    anna.wait_for("#result .deciders")  # whose head start it was
    anna.visit("/accounts/move/")
    anna.post("/accounts/move/")
    link = anna.page.locator("#link").input_value()
    anna.visit(link)
    eva.visit(link)
    eva.post(link)
    eva.visit(link)
    assert latin_met_by(anna, eva) == []


def test_a_rated_round_with_its_profiles(site, reader):
    iris, rival = reader("Ίρις"), site.visitor("Λέων")
    iris.sign_up()
    rival.post("/accounts/signup/", username=rival.name, password1=PASSWORD, password2=PASSWORD)
    code = iris.begin(rated="on", holes=3)
    rival.join(code)
    wires = [iris.another_tab(site), rival.connect(code)]
    for hole in (1, 2, 3):
        site.get_ready(wires)
        iris.has_cards()
        for wire in wires:
            wire.send("stop", hole=hole)
        iris.wait_for("#again")
        for wire in wires:
            wire.drain()
    iris.visit(f"/m/{code}/replay/", "/me/", "/me/?days=7", f"/players/{iris.name}/?days=7&page=0", "/players/")
    assert latin_met_by(iris) == []


def test_practice_with_a_challenge_made_of_it(site, reader):
    anna, eva = reader("Άννα"), reader("Εύα")
    code = anna.begin(seats=1, deal=DEAL)
    tab = anna.another_tab(site)
    site.get_ready([tab])
    tab.move(STUCK)
    anna.wait_for("#again")
    anna.post(f"/m/{code}/challenge/")
    challenge = f"/c/{anna.code}/"
    eva.visit(challenge)
    eva.begin(f"{challenge}accept/")
    site.get_ready([eva.another_tab(site)])
    eva.end_hand()
    eva.wait_for("#look-back")
    eva.visit(challenge)
    anna.visit("/", challenge)
    assert latin_met_by(anna, eva) == []


def test_a_profile_with_its_skill_and_a_drill(site, reader):
    anna = reader("Άννα")
    for _ in range(3):
        code = anna.begin(quality="any")
        wires = [anna.another_tab(site), seated(site, "Βίων", code)]
        site.get_ready(wires)
        wires[0].move("d" * 10)
        for wire in wires:
            wire.stop()
        anna.wait_for("#again")  # The page changes its address for the result, and is then still.
    site.judge_hands()
    eventually(lambda: anna.page.request.get("/me/figures.json").json()["handicap"], 150)
    anna.visit("/me/")
    anna.page.locator("[data-readable] svg").first.focus()
    anna.click('a[href*="/against/"]')
    anna.wait_for("[data-readable]")
    anna.visit(f"/m/{code}/review/")
    anna.click('[data-act="next"]')
    anna.visit("/train/")
    anna.page.keyboard.press("d")
    anna.wait_for("#answered")
    anna.visit("/train/?done=5&right=3")
    assert latin_met_by(anna) == []


def test_a_lesson_with_help(reader):
    anna = reader("Άννα")
    anna.begin("/learn/try/first-hand/")
    anna.has_cards()
    anna.play("2")
    anna.click('[data-act="undo"]')
    said = anna.page.locator("#say").text_content()
    anna.click('[data-act="hint"]')
    expect(anna.page.locator("#say")).not_to_have_text(said)
    assert latin_met_by(anna) == []


def test_the_queue_and_a_race_against_a_bot(reader):
    anna = reader("Άννα")
    anna.post("/quick/", name=anna.name, wait="on")
    anna.begin(bots="on")
    anna.get_ready()
    anna.has_cards()
    anna.set_stopwatch(speed=0)
    anna.end_hand()
    anna.click("#skip")
    anna.set_stopwatch(speed=1)
    anna.wait_for("#again")
    anna.visit("/")
    assert latin_met_by(anna) == []


def test_a_podium_and_a_ghost_from_it_with_its_board_held_back(site, reader):
    code, *wires = site.race(("Βίων", "Λέων", "Δίων"))
    wires[0].move(best_line(site, code))
    for wire in wires[1:]:
        wire.stop()
    anna, eva = reader("Άννα"), reader("Εύα")
    anna.visit(f"/m/{code}/result/")
    anna.wait_for(".standings")
    anna.post("/quick/", name=anna.name, wait="on")
    anna.wait_for("#start-now")
    eva.visit("/")
    anna.click("#start-now")
    anna.has_cards()
    site.skip(1)
    anna.resize(1280, 800)
    anna.wait_for("#glance.held")
    anna.end_hand()
    anna.wait_for("#result h1")
    assert latin_met_by(anna, eva) == []


def test_a_tournament(site, reader):
    olga, anna = reader("Όλγα"), reader("Άννα")
    olga.visit("/t/")
    olga.post("/t/", title="Παρασκευή", holes=1)
    link = f"/t/{olga.code}/"
    anna.visit(link)
    anna.begin(f"{link}join/")
    olga.click("#leaderboard a")
    olga.visit(f"{link}screen/")
    olga.click('#start-hole[aria-disabled="false"]')
    anna.has_cards()
    anna.end_hand()
    olga.wait_for("#podium li")
    anna.click("#own-result")
    anna.wait_for("#look-back")
    olga.visit(link, f"{link}1/", link.replace("/t/", "/clubs/"))
    anna.visit("/me/")
    assert latin_met_by(olga, anna) == []


def test_the_daily_deal(site, reader):
    anna, eva = reader("Άννα"), reader("Εύα")
    code = anna.begin("/daily/play/")
    anna.end_hand()
    anna.wait_for("#look-back")
    anna.visit("/daily/")
    played = anna.page.locator(".leaves [aria-current]").get_attribute("href")
    eva.visit(f"/m/{code}/")
    site.skip(3 * 24 * 3600)
    anna.visit("/daily/")
    anna.visit(played, "/daily/2026-01-01/", "/daily/2025-01-01/", "/daily/9999-01-01/")
    anna.begin("/daily/2026-01-01/play/")
    anna.end_hand()
    anna.wait_for("#look-back")
    assert latin_met_by(anna, eva) == []


def test_the_course(site, reader):
    anna, eva = reader("Άννα"), reader("Εύα")
    anna.visit("/course/", "/course/13/", "/course/0/")
    anna.post("/course/1/2/play/")
    for hole in range(1, 10):
        code = anna.begin(f"/course/1/{hole}/play/")
        anna.has_cards()
        tab = anna.another_tab(site)
        tab.stop() if hole == 2 else tab.move(best_line(site, code))
        anna.wait_for("#look-back")
    eva.visit(f"/m/{code}/")
    anna.visit(f"/m/{code}/review/", "/course/1/", "/course/1/?hole=2", "/", "/me/")
    assert latin_met_by(anna, eva) == []
