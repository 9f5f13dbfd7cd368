"""A flagged name reaches nobody but its owner and their friends, at any address or on any socket."""

import pytest
from django.test import Client

from games.core.protocol import outbound, pictures
from games.features.challenges import services as challenges
from games.lifecycle import naming, steps
from games.matches.tables import read_table
from games.models import Entry, Hand, Match
from games.people.members import membership
from games.play.clubs import admission, rematch
from games.play.tournaments import entrants
from tests.support.accounts import paired
from tests.support.addresses import all_that_is_shown, client_of
from tests.support.clubs import founded, knocking, next_race, run
from tests.support.held import Held
from tests.support.matches import account, arrive, finish_the_daily, racing, stop

pytestmark = pytest.mark.django_db

RUDE = "Shithead"


def addresses_that_show(name, viewer):
    shown = all_that_is_shown(viewer)
    return [address for address, answer in shown.items() if name.lower() in repr(answer).lower()]


def on_a_socket(time, match, viewer):
    table = read_table(match.id)
    return outbound.encode(pictures.state(pictures.picture(table, viewer, 0, time.now)), time.now)


def meet_strangers_in_every_way(time, as_player, player):
    """Return Bob, who meets the player in each way but by a link, and the tournament that they both played."""
    bob = account("Bob")
    run(time, quick_race := paired(player, bob), [player, bob], {player: 2})
    rematch.rematch(quick_race.id, bob.id)
    as_player(player).post("/m/", {"rival": bob.id})
    finish_the_daily(player)
    source, _ = racing(time, [bob], deal=None)
    stop(source, bob)
    attempt = challenges.accept(challenges.send(Hand.objects.get(seat__match=source).id), player)
    time.now = arrive(attempt).hole.starts_at
    stop(attempt, player)
    admission.knock(founded(time, [bob, "Cy"])[0], player)
    held = Held(time, [player, bob], holes=1)
    held.play_a_hole(**{player.name: 2})
    return bob, held


@pytest.mark.both_databases
def test_no_stranger_meets_a_flagged_name_and_the_organiser_only_to_change_it(time, as_player):
    bob, held = meet_strangers_in_every_way(time, as_player, rude := account(RUDE))
    assert addresses_that_show(RUDE, bob) == addresses_that_show(RUDE, None) == []
    entry = Entry.objects.get(match=held.matches[RUDE])
    assert addresses_that_show(RUDE, held.organiser) == [f"{held.link}entrants/{entry.id}/"]
    for match in Match.objects.all():
        others = [seat.number for seat in read_table(match.id).seats if seat.player_id != rude.id]
        assert [viewer for viewer in (None, *others) if RUDE in on_a_socket(time, match, viewer)] == []


def test_a_name_that_the_organiser_has_replaced_is_not_in_a_link_either(time):
    held = Held(time, [meanie := account("Meanie"), "Ann"], holes=1)
    entrants.rename(held.tournament, meanie.id, "Sam")
    held.play_a_hole(Meanie=2)
    assert addresses_that_show("Meanie", held.players["Ann"]) == []
    assert f"/m/{held.matches['Meanie'].code}/replay/" in addresses_that_show("Sam", held.players["Ann"])


def test_a_player_sees_their_own_flagged_name(time, as_player):
    run(time, match := paired(rude := account(RUDE), bob := account("Bob")), [rude, bob], {})
    assert RUDE in as_player(rude).get(f"/m/{match.code}/result/").text


def test_a_friend_sees_a_flagged_name_in_a_race_and_its_spectators_do_not(time):
    match, *_ = racing(time, [RUDE, "Bob"])
    assert [RUDE in on_a_socket(time, match, viewer) for viewer in (1, None)] == [True, False]
    assert addresses_that_show(RUDE, None) == [match.club.invitation_path]  # Only a friend is sent that.


def test_a_club_mates_race_against_a_flagged_name_is_not_shown_to_those_outside_its_club(time):
    _, ann, bob = founded(time, [account("Ann"), "Bob"])
    match, *_ = racing(time, [bob, RUDE])
    arrive(match)
    assert addresses_that_show(RUDE, ann) == []
    assert match.code not in client_of(ann).get("/watch/").text


def test_a_race_leaves_the_lists_when_one_of_its_memberships_passes_to_a_flagged_name(time):
    club, ann, bob = founded(time, [account("Ann"), "Bob"])
    admission.admit(next_race(club).id, ann.id, knocking(club, RUDE)[1], membership.find(club, bob.id).id)
    assert [path for path in ("/watch/", "/tv/", "/players/ann/") if RUDE in Client().get(path).text] == []


def test_an_admins_flag_covers_the_name_that_the_player_had_as_a_guest(time):
    held = Held(time, [ann := account("Ann"), "Meanie"], holes=1)
    held.play_a_hole()
    steps.merge(held.players["Meanie"], ann)
    naming.set_flag(ann, is_flagged=True)
    assert held.rows("name") == [("•••",), ("••• (2)",)]


@pytest.mark.parametrize("is_live", [True, False])
@pytest.mark.parametrize("change", [steps.block, lambda player: naming.rename_oneself(player, RUDE)])
def test_the_tv_leaves_a_race_at_once_when_a_name_in_it_is_flagged(time, change, is_live):
    match, ann, bob = racing(time)
    arrive(match)
    if not is_live:
        stop(match, ann, bob)
    ask = f"/tv/ask/?on={match.code}"
    assert Client().get(ask).json() == {"elsewhere": False}
    change(ann)
    assert Client().get(ask).json() == {"elsewhere": True, "at_once": True}
    assert match.code not in Client().get("/tv/").text
