"""A player chooses their face."""

import itertools
import re

import pytest

from games.core.names import faces
from games.matches.tables import read_table
from games.models import Player
from tests.support.clubs import founded, next_race
from tests.support.matches import account

pytestmark = pytest.mark.django_db

PATH = "/accounts/picture/"
CHOSEN = {"hat": "bow", "tint": "#ff8f80", "eyes": "glasses", "mouth": "whiskers", "back": "#ad4bb0"}


def ticked_on(page):
    return dict(re.findall(r'name="(\w+)"\s+value="([^"]+)"[^>]+checked', page.text))


def face_of(player):
    return Player.objects.get(id=player.id).nametag.face


def test_the_face_that_is_chosen_is_the_one_that_friends_see_and_that_the_page_then_shows(time, as_player):
    club, ann, _ = founded(time)
    lobby = next_race(club, ann)
    as_player(ann).post(PATH, CHOSEN)
    face = read_table(lobby.id).seat_of(ann.id).person.face
    assert face == faces.Face("#ad4bb0", "#ff8f80", ("ball", "glasses", "whiskers", "bow"))
    assert ticked_on(as_player(ann).get(PATH)) == CHOSEN


def test_saving_the_page_as_it_came_keeps_the_face(as_player):
    before = face_of(ann := account("Ann"))
    as_player(ann).post(PATH, ticked_on(as_player(ann).get(PATH)))
    assert face_of(ann) == before


def test_a_part_that_does_not_exist_changes_nothing(as_player):
    before = face_of(ann := account("Ann"))
    assert as_player(ann).post(PATH, CHOSEN | {"hat": "robot"}).status_code == 400
    assert face_of(ann) == before


def test_a_chosen_face_can_be_shuffled_again(as_player):
    as_player(ann := account("Ann")).post(PATH, CHOSEN)
    as_player(ann).post(PATH)
    assert Player.objects.get(id=ann.id).face_number < faces.FIRST_CHOSEN


def test_every_face_has_a_number_that_a_database_can_hold():
    for back, tint, *parts in itertools.product(faces.BACKS, faces.TINTS, faces.EYES, faces.MOUTHS, faces.HATS):
        number = faces.number_of(back, tint, *parts)
        assert number < 2**31
        assert faces.face_of(7, number, is_bot=False, is_deleted=False) == faces.Face(back, tint, ("ball", *parts))
