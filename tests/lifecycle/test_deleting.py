"""A long history is deleted a batch at a time, and ends as a short one does."""

import pytest

from games.features.challenges.services import send
from games.lifecycle import deleting, steps
from games.models import Challenge, Club, Contest, Entry, Hand, Match
from games.play.tournaments import entrants, opening
from tests.support.clubs import play_cards
from tests.support.matches import account, racing, stop

pytestmark = pytest.mark.both_databases


@pytest.fixture
def old_hand(time, monkeypatch):
    """Return a player with five hands alone, of which three are challenges, and the race that they had in between."""
    monkeypatch.setattr(deleting, "AT_ONCE", 2)
    ann, bob = account("Ann"), account("Bob")
    for number in range(5):
        match, _ = racing(time, [ann], deal=None)
        play_cards(match, ann, 1)
        stop(match, ann)
        if number % 2 == 0:
            send(Hand.objects.get(seat__match=match).id)
        if number == 2:
            race, *_ = racing(time, [ann, bob])
            stop(race, ann, bob)
    return ann, race


def test_the_name_goes_at_once_and_no_more_than_a_batch_of_games(old_hand):
    ann, _ = old_hand
    steps.delete(ann)
    ann.refresh_from_db()
    assert (ann.is_deleted, ann.username, Challenge.objects.count(), Match.objects.count()) == (True, None, 1, 6)


def test_the_sweep_deletes_the_rest_but_for_what_is_part_of_anothers_results(old_hand):
    ann, race = old_hand
    steps.delete(ann)
    assert [steps.go_on_deleting() for _ in range(4)] == [True, True, True, False]
    assert (list(Match.objects.all()), list(Club.objects.all()), Contest.objects.count()) == ([race], [race.club], 0)


def test_a_short_history_leaves_the_sweep_nothing_to_do(time):
    match, ann = racing(time, ["Ann"])
    stop(match, ann)
    steps.delete(ann)
    assert (Match.objects.exists(), steps.go_on_deleting()) == (False, False)


def test_an_entry_in_a_tournament_that_has_not_begun_goes_at_once_however_old_it_is(time, monkeypatch):
    monkeypatch.setattr(deleting, "AT_ONCE", 1)
    ann = account("Ann")
    entrants.enter(opening.create(account("Olga"), opening.Plan("Friday")), ann)
    for _ in range(2):
        stop(racing(time, [ann])[0], ann)
    steps.delete(ann)
    assert not Entry.objects.exists()
