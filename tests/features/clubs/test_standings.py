"""A club's figures are those of a plain count of its results, however they were come by."""

import random
from datetime import UTC, datetime
from itertools import groupby, permutations

import pytest
from django.utils import timezone

from games.features.clubs.queries import score
from games.matches import lobby
from games.matches.tables import read_table
from games.models import Club, Seat
from games.people.members import standings
from games.play.clubs import admission
from tests.support.clubs import founded, next_race, race_again, run

pytestmark = pytest.mark.django_db


def has_won_in(seat):
    return seat.place == 1 and any(other.place != 1 for other in seat.match.seats.all())


def rows_of(club):
    standings.bring_up_to_date(Club.objects.get(id=club.id))
    return score.rows_of(club)


def a_season(time, chance):
    club, *players = founded(time, ["Ann", "Bob", "Cy", "Di"])
    for _ in range(12):
        time.skip(chance.randrange(8) * 24 * 3600)
        match, present = next_race(club), chance.sample(players, chance.randrange(2, 5))
        for player in present:
            admission.join(match.id, player)
        for seat in read_table(match.id).seats:
            if seat.player_id not in [player.id for player in present]:
                lobby.leave(match.id, seat.player_id, seat.number)
        club.matches.filter(id=match.id).update(size=len(present))
        run(time, match, present, {player: cards for player in present if (cards := chance.randrange(3))})
        if chance.random() < 0.2:
            standings.count_afresh(club)
    return club


@pytest.mark.parametrize("seed", range(3))
def test_the_figures_equal_a_plain_count(time, seed):
    club = a_season(time, random.Random(seed))
    rows = rows_of(club)
    seats = list(Seat.objects.order_by("match"))
    month = datetime.fromtimestamp(time.now / 1000, UTC).replace(day=1, hour=0, minute=0, second=0, microsecond=0)
    for row in rows:
        own = [seat for seat in seats if seat.player == row.member.player]
        lately = [seat for seat in own if seat.match.finished_at >= month.timestamp() * 1000]
        streaks = [len(list(run)) if has_won else 0 for has_won, run in groupby(has_won_in(seat) for seat in own)]
        (line,) = [each for each in score.scoreboard(club, rows, row, []) if each.is_yours]
        assert (line.races, line.wins) == (len(own), sum(has_won_in(seat) for seat in own))
        assert line.month_wins == sum(has_won_in(seat) for seat in lately)
        assert (row.totals.streak, row.totals.best_streak) == (streaks[-1], max(streaks))
        assert row.totals.best_score.figure == min(seat.total for seat in own if not seat.match.chosen)
    for one, other in permutations(rows, 2):
        places = {seat.match_id: seat.place for seat in seats if seat.player == other.member.player}
        met = [
            (seat.place, places[seat.match_id])
            for seat in seats
            if seat.player == one.member.player and seat.match_id in places
        ]
        (pair,) = [each.pair for each in score.rivals_of(rows, one, []) if each.rival is other]
        assert [each.yours_against for each in score.scoreboard(club, rows, one, []) if each.row is other] == [pair]
        assert pair.ahead == sum(own < theirs for own, theirs in met)
        assert pair.behind == sum(own > theirs for own, theirs in met)
        assert pair.races == len(met)


def the_month_in(club):
    rows = rows_of(club)
    return [(line.wins, line.month_wins, line.leads_the_month) for line in score.scoreboard(club, rows, rows[0], [])]


def test_a_new_month_begins_with_no_wins_and_no_leader(time):
    club, *_ = founded(time)
    assert the_month_in(club) == [(1, 1, True), (0, 0, False)]
    time.skip(32 * 24 * 3600)
    assert the_month_in(club) == [(1, 0, False), (0, 0, False)]


def test_a_month_ends_by_the_calendar_of_whoever_made_the_club(time):
    time.now = round(datetime(2027, 2, 1, 2, tzinfo=UTC).timestamp() * 1000)
    with timezone.override("America/New_York"):
        club, *_ = founded(time)
    assert rows_of(club)[0].totals.month == "2027-01"


def test_a_chosen_deal_gives_a_win_but_no_best(time):
    club, *_ = founded(time)
    totals = rows_of(club)[0].totals
    assert totals.wins == 1
    assert totals.best_score is None


def test_a_best_leads_to_the_race_that_first_reached_it(time):
    club, ann, bob = founded(time)
    first, _ = (race_again(time, club, [ann, bob], {bob: 2}) for _ in range(2))
    best = score.bests(rows_of(club))["score"]
    assert (best.row.member.player, best.figure, best.code) == (bob, 33, first.code)
