"""Rarer damage than the stored site has. Each test first changes its rows as version 0.2.0 would have."""

import pytest

from tests.support.released import SECOND, facts_of, unpack
from tests.support.site import Site

pytestmark = pytest.mark.server

DAMAGE = facts_of(SECOND)["damage"]


def club_with_the_code(code):
    return f"(SELECT id FROM games_club WHERE code = '{code}')"


def test_an_expelled_member_who_had_been_two_keeps_their_results_and_stays_out(tmp_path):
    unpack(SECOND, site := Site(tmp_path))
    club = club_with_the_code(DAMAGE["removed_duplicate_signed_in_as_a_member"]["before"]["code"])
    of_cy = f"club_id = {club} AND player_id = (SELECT id FROM games_player WHERE username = 'cy')"
    ((with_the_results,),) = site.query(f"SELECT id FROM games_member WHERE {of_cy} AND NOT has_left")
    site.query(f"UPDATE games_member SET has_left = 1, was_expelled = (id = {with_the_results}) WHERE {of_cy}")
    site.manage("migrate")
    assert site.query(f"SELECT id, status FROM games_member WHERE {of_cy}") == [(with_the_results, "expelled")]


def test_an_entry_that_was_deleted_before_the_first_hole_is_not_brought_back(tmp_path):
    unpack(SECOND, site := Site(tmp_path))
    club = club_with_the_code(DAMAGE["leader_signed_in_as_another_entrant"]["before"]["code"])
    site.query(f"UPDATE games_tournament SET hole = 0 WHERE club_id = {club}")
    site.manage("migrate")
    contest = f"contest_id = (SELECT contest_id FROM games_tournament WHERE club_id = {club})"
    assert [site.query(f"SELECT COUNT(*) FROM games_{table} WHERE {contest}") for table in ("entry", "match")] == [
        [(2,)]
    ] * 2
