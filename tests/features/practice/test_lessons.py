import re

from games.features.practice.lessons import LESSONS
from games.matches.changes import catch_up
from games.models import Match
from tests.support.matches import stop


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
