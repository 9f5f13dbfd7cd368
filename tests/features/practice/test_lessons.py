import re

import pytest

from games.core.solver import shelf
from games.core.solver.drills import weigh
from games.features.practice.lessons import DRILLS_AFTER, FIRST_HAND, FIRST_RUNS, GUIDE_FOR, LESSONS, TIPS, opening
from games.matches.changes import catch_up
from games.models import Match
from games.people.players.guests import new_guest
from tests.support.matches import account, racing, stop


def test_the_lessons_lead_one_by_one_to_a_race(client):
    pages = [client.post(f"/learn/try/{name}/", {"name": "Ann"}, follow=True).text for name in LESSONS]
    # The first hand's result leads on, and every later lesson does from its table too.
    for page, following in zip(pages[1:], [*(f"/learn/try/{name}/" for name in list(LESSONS)[2:]), "/m/"], strict=True):
        assert f'action="{following}"' in page
    first = Match.objects.earliest("id")
    stop(first, first.seats.get().player)
    result = client.get(f"/m/{first.code}/result/").text
    assert f'action="/learn/try/{list(LESSONS)[1]}/"' in result
    assert re.search(r'class="[^"]*primary[^>]*>\s*New deal', result)


def test_a_lesson_that_was_left_is_litter_neither_at_home_nor_in_the_history(client, time):
    path = client.post("/learn/try/first-hand/", {"name": "Ann"}).url
    assert path not in client.get("/").text
    time.skip(24 * 3600)
    assert catch_up(Match.objects.get().id).finished_at
    assert path not in client.get("/me/").text


@pytest.mark.parametrize("tip", TIPS, ids=lambda tip: tip.name)
def test_a_lesson_shows_the_caddies_best_run_and_leads_to_drills(tip):
    move, best = next(iter(weigh(tip.position).items()))
    assert (best.line or move) == tip.run
    assert DRILLS_AFTER[tip.name] in shelf.drills()


def test_the_rules_show_the_caddies_run_after_each_card_that_fits():
    assert {way.line for way in weigh(opening(FIRST_HAND.deal)).values() if way.line} == set(FIRST_RUNS)


@pytest.mark.django_db
def test_the_place_to_learn_leads_to_every_lesson_and_drill_and_to_the_help(client):
    links = set(re.findall(r'href="([^"]+)"', client.get("/learn/").text))
    assert links >= {"/train/", "/help/", *(f"/train/?habit={habit}" for habit in shelf.drills())}
    lessons = client.get("/learn/strategy/").text
    for name in {*GUIDE_FOR.values(), *(tip.name for tip in TIPS)}:
        assert (f"/learn/strategy/#{name}" in links, f'id="{name}"' in lessons) == (True, True)


def test_the_table_and_the_home_page_lead_to_learning_and_to_the_help(time, as_player):
    match, ann, _ = racing(time)
    for path in ("/", match.get_absolute_url()):
        page = as_player(ann).get(path).text
        assert ('href="/learn/"' in page, 'href="/help/"' in page) == (True, True)


def test_the_help_offers_each_visitor_only_what_they_can_open(time, client, as_player):
    offers_a_key = []
    for reader in (client, as_player(new_guest("Gus")), as_player(account("Ann"))):
        page = reader.get("/help/").text
        links = re.findall(r'href="(/[^"]*)"', page[page.index("<main") : page.index("</main>")])
        assert {link: reader.get(link).status_code for link in links} == dict.fromkeys(links, 200)
        offers_a_key.append("/accounts/key/" in links)
    assert offers_a_key == [False, True, False]
