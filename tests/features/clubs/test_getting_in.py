"""Someone who comes by a match's own address is told each step, and what is true now."""

from games.matches import lobby
from games.matches.tables import read_table
from games.models import Knock
from games.play.clubs import admission, managing, pairs, rematch
from tests.support.clubs import founded, knocking, next_race, race_again
from tests.support.forms import words_of
from tests.support.matches import racing, seated, stop
from tests.support.turns import new_club


def main_button(page):
    return page.text.split('class="stack tight next"')[1].split("primary")[1].split("<")[0]


def test_a_newcomers_main_button_on_a_fresh_result_leads_to_their_friends_next_race(time, client):
    for is_private, label in ((True, "Join the next race"), (False, "Ask to join the next race")):
        club, _, _ = founded(time, private=is_private)
        assert label in main_button(client.get(club.link))


def test_a_knock_from_a_result_is_told_and_so_is_each_answer(time, as_player):
    club, ann, _ = founded(time)
    (cy, let_in), (di, turned_away) = knocking(club, "Cy"), knocking(club, "Di")
    assert "You have knocked" in words_of(as_player(cy).get(f"{club.link}summary/"))
    admission.admit(club.matches.get().id, ann.id, let_in)
    admission.decline(club.matches.get().id, ann.id, turned_away)
    assert "You have a seat in the next race" in words_of(as_player(cy).get(f"{club.link}summary/"))
    assert "They did not let you in" in words_of(as_player(di).get(f"{club.link}summary/"))
    again = as_player(di).post(f"{club.link}knock/")
    assert "You can knock again in a minute. Watch the race" in words_of(again)


def test_the_answer_to_a_knock_is_told_in_mid_race_and_between_holes(time, as_player):
    match, ann, bob = racing(time, holes=3)
    (cy, let_in), (di, turned_away) = knocking(match.club, "Cy"), knocking(match.club, "Di")
    admission.decline(match.id, ann.id, turned_away)
    assert "They did not let you in" in words_of(as_player(di).get(match.get_absolute_url()))
    stop(match, ann, bob)
    admission.admit(match.id, ann.id, let_in)
    assert "You have a seat in the next race" in words_of(as_player(cy).get(f"/m/{match.code}/summary/"))


def test_nobody_is_in_for_a_rematch_that_is_over(time):
    club, ann, bob = founded(time)
    first = club.matches.get()
    rematch.rematch(first.id, ann.id)
    race_again(time, club, [ann, bob], {ann: 1})
    first.seats.update(wants_rematch=True)
    table = read_table(first.id)
    assert ([seat.wants_rematch for seat in table.seats], table.rematch) == ([False, False], None)


def test_nobody_is_in_for_a_rematch_that_they_asked_for_long_ago_and_never_came_to(
    time, as_player, django_capture_on_commit_callbacks
):
    club, ann, bob = founded(time)
    first, offers = club.matches.get(), []
    with django_capture_on_commit_callbacks(execute=True):
        rematch.rematch(first.id, ann.id)
    for wait in (60, 3600):
        time.skip(wait)
        with django_capture_on_commit_callbacks(execute=True):
            as_player(bob).get(f"{club.link}result/")
        offers.append(read_table(first.id).seat_of(ann.id).wants_rematch)
    assert offers == [True, False]


def test_one_who_was_removed_is_told_so_and_that_the_button_only_asks(as_player):
    match, ann, bob = seated()
    lobby.leave(match.id, ann.id, 1)
    page = words_of(as_player(bob).get(match.get_absolute_url()))
    assert "You no longer have a seat here, but you can watch. Ask to be let in" in page
    assert "Join the race" not in page


def test_a_namesake_who_says_that_they_are_another_is_let_in_if_the_link_is_enough(time, client):
    club, _, _ = founded(time, private=True)
    match = next_race(club)
    client.post(f"/m/{match.code}/join/", {"name": "bob"})
    claim = client.get(match.get_absolute_url()).context["claim"]
    client.post(f"/accounts/who/{claim.id}/", {"answer": "no"})
    assert [seat.name for seat in read_table(match.id).seats] == ["Ann", "Bob", "bob (2)"]
    assert not Knock.objects.exists()


def test_nobody_is_offered_a_club_of_two_with_themselves(time):
    club, ann, bob = founded(time)
    managing.leave(club, bob)
    assert pairs.existing_club(new_club([ann])[0], ann) is None
