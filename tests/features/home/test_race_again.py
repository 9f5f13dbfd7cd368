"""Racing a rival again."""

import pytest

from games.core.protocol.refusals import Refused
from games.core.rules.rule import Rule
from games.matches.lobby import start
from games.models import Match
from tests.support.matches import account, racing, stop


def test_a_stranger_cannot_be_named_as_a_rival(time, as_player):
    match, ann, bob = racing(time)
    stop(match, ann, bob)
    assert as_player(ann).post("/m/", {"rival": account("Stranger").id}).status_code == 400


def test_racing_a_rival_again_keeps_a_seat_for_them(time, as_player):
    match, ann, bob = racing(time)
    stop(match, ann, bob)
    path = as_player(ann).post("/m/", {"rival": bob.id}).url
    assert path in as_player(bob).get("/").text


def test_racing_a_rival_again_cannot_start_without_them(time, as_player):
    match, ann, bob = racing(time)
    stop(match, ann, bob)
    as_player(ann).post("/m/", {"rival": bob.id})
    with pytest.raises(Refused, match="Bob is away"):
        start(Match.objects.latest("id").id, ann.id)


def test_racing_a_rival_again_keeps_the_last_terms(time, as_player):
    terms = {"rule": Rule.WRAP, "seconds": 120, "holes": 3, "blind": True, "private": True, "rated": True}
    _, ann, bob = racing(time, [account("Ann"), account("Bob")], **terms)
    as_player(ann).post("/m/", {"rival": bob.id})
    match = Match.objects.latest("id")
    assert match.rule == Rule.WRAP
    assert match.seconds == 120
    assert match.hole_count == 3
    assert match.blind is True
    assert match.private is True
    assert match.rated is True


def test_a_term_that_is_sent_with_a_rival_outranks_the_last(time, as_player):
    _, ann, bob = racing(time, rule=Rule.WRAP, private=True)
    as_player(ann).post("/m/", {"rival": bob.id, "rule": "queens"})
    match = Match.objects.latest("id")
    assert match.rule == "queens"
    assert match.private is True
