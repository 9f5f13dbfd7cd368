"""A member has one label, which is theirs alone, on every page and in every week."""

import pytest
from hypothesis import given, strategies

from games.core.names.labels import Person, name_key, told_apart
from games.lifecycle import naming
from games.matches.tables import read_table
from games.people.members import membership
from games.people.players.guests import new_guest
from games.play.clubs import admission
from games.play.tournaments import entrants
from tests.support.clubs import founded, knocking, next_race, run
from tests.support.held import Held
from tests.support.matches import account

pytestmark = pytest.mark.django_db


@given(strategies.lists(strategies.sampled_from(["Ann", "ann", "Ann (2)", "Ann (3)", "Ann (2) (2)", "•••"])))
def test_any_names_can_be_told_apart(names):
    taken = set()
    for name in names:
        taken.add(name_key(told_apart(Person(1, name), taken, to_a_friend=False), to_a_friend=False))
    assert len(taken) == len(names)


@pytest.mark.parametrize("newcomer", [new_guest, account])
def test_a_namesake_who_enters_first_next_week_and_wins_is_the_one_who_is_numbered(time, newcomer):
    held = Held(time, ["Ann", "Bob"], holes=1)
    held.play_a_hole(Bob=1)
    first_ann = held.players["Ann"]
    held.hold_again()
    held.enter(newcomer("Ann"))
    entrants.enter(held.tournament, first_ann)
    held.play_a_hole(Ann=1)
    assert held.rows("name", number=1) == [("Bob",), ("Ann",)]
    assert held.rows("name", "place") == [("Ann (2)", 1), ("Ann", 2)]
    assert held.season() == [("Ann", 2, 0), ("Bob", 2, 1), ("Ann (2)", 2, 1)]
    assert read_table(held.matches["Ann"].id).seats[0].name == "Ann (2)"


@pytest.mark.parametrize(
    ("names", "labels"),
    [
        (["Ann", "Ann", "Ann (2)"], ["Ann", "Ann (2)", "Ann (2) (2)"]),
        (["Ann (2)", "Ann", "Ann"], ["Ann (2)", "Ann", "Ann (3)"]),
        (["Shithead", "•••", "Hurensohn"], ["•••", "••• (2)", "••• (3)"]),
    ],
)
def test_a_name_that_looks_like_a_label_gives_no_two_rows_alike(time, names, labels):
    assert Held(time, names).rows("name") == [(label,) for label in labels]


def test_one_who_is_given_a_name_that_is_in_use_is_the_one_who_is_numbered(time):
    held = Held(time, ["Bob", "Robert"])
    entrants.rename(held.tournament, held.players["Bob"].id, "Robert")
    assert held.rows("name") == [("Robert (2)",), ("Robert",)]


def test_a_club_tells_two_of_one_name_apart_although_they_never_met(time, as_player):
    club, ann, finn = founded(time, ["Ann", "Finn"], private=True)
    admission.join(next_race(club).id, other := new_guest("Finn"))
    run(time, next_race(club), [ann, finn, other], {other: 1})
    client = as_player(ann)
    page = client.get(club.get_absolute_url())
    wins = {each.row.member.nametag.name: each.wins for each in page.context["standings"]}
    assert wins == {"Ann": 1, "Finn": 0, "Finn (2)": 1}
    for path in (club.get_absolute_url(), "/clubs/", "/me/", f"/m/{club.matches.latest('id').code}/result/"):
        assert "Finn (2)" in client.get(path).text, path


def test_a_guest_who_takes_a_members_name_is_numbered_until_they_give_it_up(time):
    club, ann, _ = founded(time)
    labels = []
    for name in ("Bob", "Annie"):
        naming.rename_oneself(ann, name)
        labels.append([seat.name for seat in read_table(next_race(club).id).seats])
    assert labels == [["Bob (2)", "Bob"], ["Annie", "Bob"]]


def test_a_membership_that_is_continued_keeps_its_own_label_in_its_old_results(time, as_player):
    club, ann, _, second_finn = founded(time, ["Ann", "Finn", "Finn"], winner=2)
    first_race = club.matches.get()
    knock = knocking(club, "Finn B")[1]
    admission.admit(next_race(club).id, ann.id, knock, membership.find(club, second_finn.id).id)
    rows = as_player(ann).get(f"/m/{first_race.code}/result/").context["summary"].rows
    (listed,) = as_player(ann).get(club.get_absolute_url()).context["races"]
    assert (
        [row.racer.name for row in rows]
        == [seat.nametag.name for seat in listed.first_seats]
        == ["Finn (2)", "Ann", "Finn"]
    )
