from datetime import UTC

import pytest

from games.core import clock
from games.features.race.queries.evening import evening_of
from games.people.players.guests import new_guest
from tests.support.clubs import founded, next_race, race_again
from tests.support.forms import words_of

pytestmark = pytest.mark.django_db
HOUR_MS = 3_600_000


def at_the_hour(time, hour):
    time.now = clock.start_of(clock.day_of(time.now, UTC) + 1, UTC) + hour * HOUR_MS


def lines_of(evening):
    return [
        (line.member.nametag.name, [score and score.net for score in line.scores], line.wins) for line in evening.lines
    ]


def test_todays_races_stand_side_by_side_and_yesterdays_do_not(time, as_player):
    club, ann, bob = founded(time)
    at_the_hour(time, 19)
    race_again(time, club, [ann, bob], {ann: 3, bob: 5})
    last = race_again(time, club, [ann, bob], {ann: 35, bob: 2})
    evening = evening_of(club, bob.id, UTC, next_race(club))
    cleared = last.seat_of(ann.id).total
    assert lines_of(evening) == [("Bob", [30, 33, None, None, None], 1), ("Ann", [32, cleared, None, None, None], 1)]
    assert [score.is_clear for score in evening.lines[1].scores[:2]] == [False, True]
    for path in (f"/m/{last.code}/result/", next_race(club).get_absolute_url()):
        assert "Today 1 2 3 4 5 Won You 30 33 1 Ann 32" in words_of(as_player(bob).get(path))


def test_an_evening_goes_on_past_midnight_and_ends_by_the_morning(time):
    at_the_hour(time, 23)
    club, ann, bob = founded(time)
    time.now += 2 * HOUR_MS
    race_again(time, club, [ann, bob], {bob: 1})
    assert evening_of(club, ann.id, UTC, next_race(club)).races == 2
    time.now += 4 * HOUR_MS
    assert evening_of(club, ann.id, UTC, next_race(club)) is None


def test_a_long_evening_shows_its_last_five_races_and_counts_every_win(time):
    at_the_hour(time, 12)
    club, ann, bob = founded(time)
    for cards in range(2, 8):
        race_again(time, club, [ann, bob], {ann: cards})
    evening = evening_of(club, ann.id, UTC, next_race(club))
    assert [column.number for column in evening.columns] == [3, 4, 5, 6, 7]
    assert lines_of(evening)[0] == ("Ann", [32, 31, 30, 29, 28], 7)


def test_a_stranger_who_opens_a_public_result_gets_no_scorecard(time, as_player):
    at_the_hour(time, 12)
    club, ann, bob = founded(time)
    path = f"/m/{race_again(time, club, [ann, bob], {bob: 1}).code}/result/"
    assert ['id="evening"' in as_player(each).get(path).text for each in (ann, new_guest("Eve"))] == [True, False]
