from games.lifecycle import steps
from tests.support.accounts import race_of_two_accounts, sign_up
from tests.support.addresses import download
from tests.support.deals import CLEAR
from tests.support.matches import account, move, racing, stop
from tests.support.visitor import PASSWORD


def test_the_download_has_only_the_holes_that_have_ended(time, as_player):
    match, ann, bob = racing(time)
    move(match, ann, CLEAR)
    stop(match, bob)
    racing(time, [ann, bob], deal=None)

    (game,) = download(as_player(ann))["matches"]
    assert game["code"] == match.code
    assert game["holes"][0]["deal"] == "19"
    assert game["holes"][0]["hands"][0]["moves"] == CLEAR


def test_an_account_is_deleted_only_with_its_password(as_player):
    client = as_player(account("Annika"))
    assert client.post("/accounts/delete/", {"password": "wrong"}).status_code == 400
    assert client.post("/accounts/delete/", {"password": PASSWORD}).status_code == 302


def delete_annika_after_two_games(time, as_player):
    ann = account("Annika")
    race, _, bob = racing(time, [ann, account("Bob")], deal=None, rated=True)
    stop(race, ann, bob)
    alone, _ = racing(time, [ann])
    client = as_player(ann)
    assert client.post("/accounts/delete/", {"password": PASSWORD}).status_code == 302
    return client, race, alone, bob


def test_deleting_an_account_leaves_the_rivals_result_whole(time, as_player):
    _, race, _, bob = delete_annika_after_two_games(time, as_player)
    pages = [as_player(bob).get(path).text for path in (f"/m/{race.code}/result/", "/players/bob/", "/players/")]
    assert ["Deleted player" in page for page in pages] == [True, True, False]
    assert not any("Annika" in page for page in pages)


def test_deleting_an_account_deletes_the_games_it_played_alone(time, as_player):
    client, _, alone, _ = delete_annika_after_two_games(time, as_player)
    assert client.get(f"/m/{alone.code}/").status_code == 404


def test_deleting_an_account_frees_its_name(time, as_player):
    client, *_ = delete_annika_after_two_games(time, as_player)
    assert sign_up(client, "Annika").status_code == 302


def test_a_deleted_player_is_not_called_a_guest(client, time):
    match, ann = race_of_two_accounts(time)
    steps.delete(ann)
    for path in (f"/m/{match.code}/", "/players/bob/", "/watch/"):
        page = client.get(path).text
        assert "Deleted player" in page
        assert ">guest<" not in page


def test_a_guest_is_told_that_their_games_are_deleted(client, db):
    client.post("/m/", {"name": "Ann", "deal": 1})
    page = client.post("/accounts/delete/", follow=True).text
    assert ("Your games are deleted." in page, "Your account is deleted." in page) == (True, False)
