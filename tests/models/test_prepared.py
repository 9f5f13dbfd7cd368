"""A prepared query gives what the ORM would, for each set of arguments."""

import inspect
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection
from django.urls import get_resolver

from games.core import clock
from games.models import Player, Seat
from games.models.prepared import Placeholder, prepared
from games.people.players.guests import new_guest
from tests.support.matches import racing

pytestmark = [pytest.mark.django_db, pytest.mark.both_databases]


def seats_of_rivals(match, viewer, is_a_ghost):
    return Seat.objects.filter(match=match, ghost=is_a_ghost).exclude(player=viewer).select_related("player")


def named(name):
    return Player.objects.filter(name=name).values_list("id", "is_active")


def test_it_agrees_with_the_orm_for_models_ids_booleans_and_none(time):
    first, ann, bob = racing(time, [new_guest("Ann"), new_guest("Bob")])
    second, cy, _ = racing(time, [new_guest("Cy"), new_guest("Di")])
    cases = [(first, ann, False), (first.id, bob.id, False), (second, cy, False), (first, None, False)]
    for arguments in [*cases, (first, ann, True), (None, ann, False)]:
        query, plain = prepared(seats_of_rivals)(*arguments), seats_of_rivals(*arguments)
        assert sorted(query.all(), key=lambda seat: seat.id) == list(plain.order_by("id"))
        assert (query.first(), query.exists(), query.count()) == (plain.first(), plain.exists(), plain.count())
    assert [len(prepared(seats_of_rivals)(*each).all()) for each in cases] == [1, 1, 1, 2]
    assert len(prepared(seats_of_rivals)(first, None, False).all(1)) == 1


def test_text_stays_text_and_each_run_reads_afresh():
    name = "'; -- %s"
    query = prepared(named)(name)
    assert query.all() == []
    player = Player.objects.create(name=name)
    assert query.all() == [(player.id, True)]
    assert query.first()[1] is True


def test_the_query_is_built_once_and_its_related_rows_come_with_it(time, django_assert_num_queries):
    match, ann, bob = racing(time, [new_guest("Ann"), new_guest("Bob")])
    builds = []

    @prepared
    def rivals(match, viewer):
        builds.append(viewer)
        return seats_of_rivals(match, viewer, False)

    with django_assert_num_queries(2):
        assert [rivals(match, viewer).first().player.name for viewer in (ann, bob)] == ["Bob", "Ann"]
    assert len(builds) == 1


def test_each_thread_uses_its_own_connection():
    def read_and_close():
        try:
            return prepared(named)("Ann").exists()
        finally:
            connection.close()

    new_guest("Ann")
    assert prepared(named)("Ann").exists()
    with ThreadPoolExecutor(1) as thread:
        assert not thread.submit(read_and_close).result()  # The test's own transaction is not committed.


def test_no_prepared_query_reads_the_clock_or_the_database_as_it_is_built(monkeypatch, django_assert_num_queries):
    """What it read would be fixed in its SQL for as long as the server ran."""
    assert get_resolver().url_patterns  # This imports every page.
    modules = [module for name, module in list(sys.modules.items()) if name.startswith("games.")]
    functions = [each for module in modules for each in vars(module).values() if inspect.isfunction(each)]
    builds = {each.__wrapped__ for each in functions if each.__code__ is prepared(named).__code__}
    assert len(builds) > 30
    monkeypatch.setattr(clock, "now", lambda: pytest.fail("A prepared query read the clock."))
    with django_assert_num_queries(0):
        for build in builds:
            parameters = enumerate(inspect.signature(build).parameters.values())
            build(*(False if each.annotation is bool else Placeholder(position) for position, each in parameters))


def test_a_number_that_no_column_can_hold_finds_nothing(client):
    assert client.get(f"/t/222222222/{10**20}/").status_code == 404
