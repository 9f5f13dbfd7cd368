"""A player's unfinished matches, challenges and turns are found without reading the races that they have finished."""

from functools import partial

from games.features.challenges import queries as challenges
from games.features.challenges.services import send
from games.matches.finding import unfinished
from games.models import Hand
from games.people.members import membership
from games.play.turns.finding import awaiting, turns_ahead
from games.play.turns.scores import open_scores
from tests.support.long_history import steps_of_sqlite
from tests.support.matches import racing, stop
from tests.support.turns import new_club, take_a_turn

READINGS = {
    "unfinished matches": lambda member: unfinished(member.player),
    "sent challenges": lambda member: challenges.sent(member.player, 2),
    "replies to challenges": lambda member: challenges.news(member.player),
    "turns to play": lambda member: list(awaiting(member)),
}


def test_each_reading_takes_no_more_steps_after_more_races(time):
    club, ann, bob = new_club()
    take_a_turn(time, club, bob)
    member = membership.find(club, ann.id)

    def finish_a_hand():
        match, _ = racing(time, [ann])
        stop(match, ann)
        return Hand.objects.get(seat__match=match)

    def steps():
        return {name: steps_of_sqlite(partial(read, member)) for name, read in READINGS.items()}

    sent = send(finish_a_hand().id)
    finish_a_hand()
    steps()  # The first run of a statement has steps of its own.
    few = steps()
    for _ in range(5):
        finish_a_hand()
    assert steps() == few
    assert [table.challenge for table in challenges.sent(ann, 2)] == [sent]
    assert len(awaiting(member)) == 1


def test_a_members_open_turns_take_no_more_steps_after_more_turns(time):
    club, ann, bob = new_club()
    member = membership.find(club, ann.id)

    def steps_after(turns):
        for player in (ann, bob) * turns:
            take_a_turn(time, club, player)
        take_a_turn(time, club, ann)
        readings = (lambda: list(awaiting(member)), partial(turns_ahead, member), partial(open_scores, member))
        steps = [steps_of_sqlite(read) for read in readings * 2]  # The first run of a statement has steps of its own.
        take_a_turn(time, club, bob)
        return steps[len(readings) :]

    assert steps_after(1) == steps_after(3)
