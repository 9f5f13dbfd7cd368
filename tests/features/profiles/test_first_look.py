"""What a profile and a name show at first sight."""

from games.matches.tables import read_table
from games.models import Player
from tests.support.clubs import founded, next_race
from tests.support.forms import words_of
from tests.support.matches import account, finish_the_daily, racing, stop

GUEST = '<small class="tag">guest</small>'


def test_a_shuffled_picture_is_the_one_that_others_see(time, as_player):
    club, ann, _ = founded(time)
    lobby, faces = next_race(club, ann), set()
    for _ in range(3):
        as_player(ann).post("/accounts/picture/")
        faces.add(face := Player.objects.get(id=ann.id).nametag.face)
        assert read_table(lobby.id).seat_of(ann.id).person.face == face
    assert len(faces) == 3


def test_friends_are_not_guests_to_each_other(time, client, as_player):
    club, ann, _ = founded(time)
    result = f"/m/{club.code}/result/"
    assert GUEST not in as_player(ann).get(result).text
    assert GUEST in client.get(result).text


def test_the_history_calls_a_tie_and_a_daily_deal_what_they_are_and_marks_what_is_not_counted(time, as_player):
    match, ann, bob = racing(time, [account("Ann"), "Bob"])
    stop(match, ann, bob)
    finish_the_daily(ann)
    history = words_of(as_player(ann).get("/me/", follow=True)).split("Latest games")[1]
    assert "Daily 35 left" in history
    assert "Tie" in history
    assert history.count("not counted") == 1
