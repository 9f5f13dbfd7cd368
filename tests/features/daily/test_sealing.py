"""A day's deal is kept from those who may still play it."""

from django.test import Client

from games.matches.tables import read_table
from games.models import Day, Match
from games.people.players.guests import new_guest
from tests.support.daily import SYDNEY, at, in_zone
from tests.support.matches import account, finish_the_daily, play_the_daily, stop


def day_in_progress(as_player):
    ann, halfway, done = account("Ann"), new_guest("Bob"), new_guest("Cy")
    match = finish_the_daily(ann, best=True)
    play_the_daily(halfway)
    finish_the_daily(done)
    challenge = as_player(ann).post(f"/m/{match.code}/challenge/").url
    return match, challenge, [Client(), as_player(halfway)], [as_player(ann), as_player(done)]


def pages_of(match):
    return [f"/m/{match.code}/{page}" for page in ("", "result/", "summary/", "replay/", "review/")]


def test_until_the_day_ends_its_cards_are_kept_from_those_who_have_not_finished(as_player):
    match, challenge, unfinished, _ = day_in_progress(as_player)
    paths = pages_of(match)
    for client in unfinished:
        assert {client.get(path).status_code for path in paths} == {403}
        assert client.post(f"{challenge}accept/", {"name": "Eve"}).status_code == 409
        assert match.code not in client.get("/watch/").text


def test_until_the_day_ends_those_who_have_finished_see_its_cards_without_its_number(as_player):
    match, challenge, _, finished = day_in_progress(as_player)
    day = Day.objects.get()
    paths = pages_of(match)
    for client in finished:
        pages = [client.get(path) for path in (*paths, "/daily/", f"/daily/{day.date}/", "/players/ann/", challenge)]
        assert {page.status_code for page in pages} == {200}
        assert not any(day.contest.deals.get().deal in page.text for page in pages)


def test_until_the_day_ends_nobody_studies_its_deal(as_player):
    match, _, _, finished = day_in_progress(as_player)
    day = Day.objects.get()
    for client in finished:
        assert client.get(f"/m/{match.code}/replay/?best").status_code == 404
        assert client.post(f"/m/{match.code}/retry/").status_code == 409
        assert client.post(f"/daily/{day.date}/practise/").status_code == 404


def test_once_the_day_has_ended_anyone_sees_its_number(time, as_player):
    match, *_ = day_in_progress(as_player)
    day = Day.objects.get()
    time.now = day.ends_at
    assert day.contest.deals.get().deal in Client().get(f"/m/{match.code}/result/").text


def test_once_the_day_has_ended_its_deal_can_be_practised(time, as_player):
    *_, (_, client) = day_in_progress(as_player)
    day = Day.objects.get()
    time.now = day.ends_at
    client.post(f"/daily/{day.date}/practise/")
    assert read_table(Match.objects.latest("id").id).hole.deal_number == day.contest.deals.get().deal


def test_midnight_gives_nothing_away_to_one_who_is_still_playing(time, as_player):
    other, ann = finish_the_daily(new_guest("Bob")), new_guest("Ann")
    match = play_the_daily(ann)
    day, client = Day.objects.get(), as_player(ann)
    time.now = day.ends_at
    assert day.contest.deals.get().deal not in client.get(day.get_absolute_url()).text
    assert client.post(f"/daily/{day.date}/practise/").status_code == 409
    assert client.get(f"/m/{other.code}/replay/").status_code == 403
    stop(match, ann)
    assert day.contest.deals.get().deal in client.get(day.get_absolute_url()).text


def test_a_deal_stays_sealed_until_its_day_has_ended_everywhere(time):
    at(time, "UTC", 1, 12)
    match, deal = finish_the_daily(new_guest("Ann")), Day.objects.get().contest.deals.get().deal
    stranger = in_zone(Client(), SYDNEY)
    at(time, "Etc/GMT+12", 2, 0)
    time.skip(-0.001)
    assert stranger.get(f"/m/{match.code}/replay/").status_code == 403
    assert deal not in stranger.get("/daily/2027-02-01/").text
    assert stranger.post("/daily/2027-02-01/practise/", {"name": "Eve"}).status_code == 404
    time.skip(0.001)
    assert deal in stranger.get("/daily/2027-02-01/").text


def test_a_profile_does_not_give_away_the_best_score_of_a_sealed_deal(db, client, time):
    ann = account("Ann")
    match = finish_the_daily(ann, best=True)
    while_sealed = client.get("/players/ann/figures.json?games=daily").json()
    time.skip(3 * 86_400)
    afterwards = client.get("/players/ann/figures.json?games=daily").json()
    assert while_sealed["mean_score"] == read_table(match.id).hole.best
    assert (while_sealed["mean_off_the_best"], afterwards["mean_off_the_best"]) == (None, 0)
