"""A player's history and record."""

from games.core.solver.bots import Level
from games.matches.bots import bot
from games.matches.opening import create_match
from games.matches.tables import read_table
from games.matches.terms import Terms
from tests.support.forms import words_of
from tests.support.held import Held
from tests.support.matches import account, begin, finish_the_daily, move, racing, stop, work_for_bots


def test_the_history_is_paged(client, time):
    players = [account("Ann"), account("Bob")]
    codes = []
    for _ in range(21):
        match, *_ = racing(time, players)
        stop(match, *players)
        codes.append(match.code)
    first, second = (client.get("/players/ann/", {"page": page}).text for page in (1, 2))
    assert [code in first for code in codes] == [False] + [True] * 20
    assert [code in second for code in codes] == [True] + [False] * 20


def test_a_page_of_the_history_that_is_no_number_is_refused(client):
    account("Ann")
    assert client.get("/players/ann/", {"page": "x"}).status_code == 400


def test_a_race_in_which_all_tie_is_nobodys_win(client, time):
    match, *players = racing(time, [account("Ann"), account("Bob")], deal=None)
    stop(match, *players)
    page = client.get("/players/ann/").text
    assert "<dt>Races</dt><dd>1" in page
    assert "<dt>Wins</dt>" not in page
    assert "badge won" not in page


def test_a_race_against_seven_of_one_bot_is_one_race(client, time):
    ann = account("Ann")
    match = create_match(Terms(seats=8), ann, *[bot(Level.REGULAR)] * 7)
    work_for_bots()
    begin(time, match, [ann])
    stop(match, ann)
    assert "0 won · 1 lost" in client.get("/players/ann/").text
    theirs = client.get("/players/regular/").text
    assert "<dt>Races</dt><dd>1</dd>" in theirs
    assert "1 won · 0 lost" in theirs
    assert theirs.count(f"/m/{match.code}/review/") == 1


def ann_beats_bob(time, ann, bob, **terms):
    match, *_ = racing(time, [ann, bob], deal=None, **terms)
    move(match, ann, read_table(match.id).hole.best_line)
    stop(match, bob)
    return match


def test_a_rival_has_a_page_with_the_record_and_the_races(client, time):
    ann, bob = account("Ann"), account("Bob")
    codes = [ann_beats_bob(time, *pair).code for pair in ((ann, bob), (bob, ann), (ann, bob))]
    page = client.get(f"/players/ann/against/{bob.id}/")
    assert "2 won · 1 lost" in page.text
    assert [reading.figure for reading in page.context["chart"].readings] == [0, 1, 0, 1]
    assert all(f"/m/{code}/review/" in page.text for code in codes)


def test_a_private_race_shows_its_rival_and_its_code_to_the_owner_alone(client, as_player, time):
    ann, bob = account("Ann"), account("Bob")
    match = ann_beats_bob(time, ann, bob, private=True)
    for path in ("/players/ann/", f"/players/ann/against/{bob.id}/"):
        assert match.code in as_player(ann).get(path).text
        assert match.code not in client.get(path).text
        assert "Bob" not in client.get(path).text
    assert client.get("/players/ann/figures.json").json()["rivals"] == []


def test_the_figures_cover_every_kind_of_game_unless_filtered(client, time):
    ann, bob = account("Ann"), account("Bob")
    ann_beats_bob(time, bob, ann)
    stop(*racing(time, [ann], deal=None))
    found = [
        client.get(f"/players/ann/figures.json{query}").json() for query in ("", "?games=practice", "?games=daily")
    ]
    assert [(each["hands"], each["mean_score"]) for each in found] == [(2, 35), (1, 35), (0, None)]
    assert client.get("/players/ann/figures.json?games=x").status_code == 400


def test_a_profile_shows_its_players_picture(as_player):
    ann = account("Ann")
    heading = as_player(ann).get("/players/ann/").text.partition("<main")[2].partition("</h1>")[0]
    assert f'fill="{ann.person.face.back}"' in heading


def test_the_best_score_of_a_sealed_deal_reaches_its_milestone_nowhere_until_the_seal_lifts(time, as_player):
    client, milestone = as_player(ann := account("Ann")), "Match the best possible score"
    match = finish_the_daily(ann, best=True)

    def reached():
        on_the_result = client.get(f"/m/{match.code}/result/").context["milestones"]
        on_the_profile = [each for each in client.get("/players/ann/").context["milestones"] if each.is_reached]
        return [milestone in [str(each.title) for each in found] for found in (on_the_result, on_the_profile)]

    assert reached() == [False, False]
    time.skip(3 * 86_400)
    assert reached() == [True, True]


def test_a_tournament_shows_in_the_history_as_its_place(time, as_player):
    held = Held(time, holes=1)
    held.play_a_hole(Ann=1, Bob=2, Cy=1)
    history = words_of(as_player(held.players["Bob"]).get("/me/")).partition("Latest games")[2]
    assert "1st Scored 33 in Friday, with 3 players" in history
