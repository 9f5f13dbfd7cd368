"""Presence has a revision of its own."""

from games.core.protocol.table import Audience
from games.matches import presence
from games.matches.tables import Progress, read_table
from tests.support.matches import move, racing, stop


def test_a_spectators_arrival_leaves_the_matchs_revision_alone(db, time):
    match, *_ = racing(time)
    before = read_table(match.id)
    after = presence.report(match.id, "elsewhere", Audience(watching=1))
    assert after == read_table(match.id)
    assert after.revision == before.revision
    assert Progress.of(after).is_ahead_of(Progress.of(before))


def test_a_reading_with_older_presence_does_not_undo_an_arrival(db, time):
    match, ann, _ = racing(time)
    before = read_table(match.id)
    arrived = presence.report(match.id, "elsewhere", Audience(watching=1))
    moved = move(match, ann, "2", table=before).table
    assert moved.watching == 0
    assert arrived.merged(moved).watching == 1


def test_a_later_change_keeps_the_presence(db, time):
    match, ann, _ = racing(time)
    arrived = presence.report(match.id, "elsewhere", Audience(watching=1))
    stop(match, ann)
    assert arrived.merged(read_table(match.id)).watching == 1
