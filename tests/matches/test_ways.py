"""A way to play is its definition, and nothing else knows one from another."""

import re
from pathlib import Path

import pytest

from games.core.protocol.refusals import Refused
from games.core.protocol.table import Allows
from games.core.solver.bots import Level
from games.matches import bots, lobby
from games.matches.moves import take_help
from games.matches.tables import read_table
from games.matches.ways import RACES, WAYS
from games.matches.ways.way import Way
from games.play.clubs.rematch import rematch
from tests.support.deals import RUN
from tests.support.matches import begin, move, racing, seated, stop, work_for_bots

ROOT = Path(__file__).parents[2]


@pytest.fixture
def finishes():
    return []


@pytest.fixture
def coached(db, monkeypatch, finishes):
    """A way that the site does not have."""
    way = Way(
        "coached", RACES, Allows(help=True, inviting=True), at_finish=lambda table, totals: finishes.append(totals)
    )
    monkeypatch.setitem(WAYS, way.name, way)
    return way


def test_a_new_way_allows_what_it_says(time, coached):
    match, ann, _ = racing(time, way=coached)
    assert take_help(match.id, ann.id, 1)
    assert move(match, ann, "2u").rejection is None


def test_a_new_way_refuses_what_it_does_not_allow(time, coached):
    match, ann, bob = seated(way=coached)
    with pytest.raises(Refused, match="cannot be given up"):
        lobby.leave(match.id, bob.id, 1)
    begin(time, match, [ann, bob])
    stop(match, ann, bob)
    with pytest.raises(Refused, match="played once"):
        rematch(match.id, ann.id)


def test_a_new_way_is_told_of_its_finish_once(time, coached, finishes):
    match, ann, bob = racing(time, way=coached)
    move(match, ann, RUN)
    stop(match, ann, bob)
    assert finishes == [{0: (27, 0), 1: (35, 0)}]


def test_a_way_is_not_listed_unless_it_says_so(client, time, coached):
    match, *_ = racing(time, way=coached)
    assert client.get(f"/m/{match.code}/").status_code == 200
    assert match.code not in client.get("/watch/").text


def test_a_match_keeps_the_kind_that_it_was_made_as_and_is_played_by_who_sits_in_it(db, time):
    match, ann = seated(["Ann"], seats=2)
    bots.seat_a_bot(match.id, ann.id, Level.ROOKIE)
    work_for_bots()
    begin(time, match, [ann])
    match.refresh_from_db()
    assert match.kind == "friends"
    assert match.scope == read_table(match.id).played_as == "bots"


def test_no_code_compares_a_kind():
    sources = [*ROOT.glob("games/**/*.py"), *ROOT.glob("frontend/**/*.html"), *ROOT.glob("frontend/**/*.js")]
    comparison = re.compile(r"\b(kind|way|way\.name) *(==|!=|is [A-Z])|\bkind (not )?in [(\[{]")
    assert [path for path in sources if comparison.search(path.read_text())] == []
