"""Knocks, hosts and reactions, over the socket."""

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.deals import DEAL


def next_lobby(site, **terms):
    """Ann has asked for a rematch, and sits in its lobby."""
    _, ann, bob = site.race(**terms)
    ann.stop()
    bob.stop()
    ann.send("rematch")
    code = ann.until("rematch")["code"]
    bob.close()
    return code, ann.visitor.connect(code), bob.visitor


def test_a_member_is_told_of_a_knock_and_lets_the_newcomer_in(site):
    code, ann, _ = next_lobby(site)
    cy = site.visitor("Cy")
    cy.join(code)
    (knock,) = ann.until("state", lambda state: state["knocks"])["knocks"]
    waiting = cy.connect(code)
    assert knock == {"id": knock["id"], "name": "Cy"}
    assert waiting.state["knocking"] is True
    ann.send("admit", knock=knock["id"])
    assert waiting.until("state", you=2)["knocking"] is False


def test_a_spectator_is_told_nothing_of_knocks_or_members(site):
    code, ann, _ = next_lobby(site)
    watcher = site.visitor().connect(code)
    site.visitor("Cy").join(code)
    ann.until("state", lambda state: state["knocks"])
    assert "Cy" not in str(watcher.drain())
    assert watcher.state["places"] == []


def test_a_member_who_only_watches_keeps_their_place(site):
    code, ann, bob = next_lobby(site)
    watching = bob.connect(code)
    watching.send("leave", seat=1)
    watching.until("state", you=None)
    watching.close()
    site.visitor("Bob").join(code)
    state = ann.until("state", lambda state: state["places"])
    assert bob.connect(code).state["knocks"] == state["knocks"]
    ann.until("state", places=[])
    ann.send("admit", knock=state["knocks"][0]["id"], place=state["places"][0]["id"])
    assert ann.until("error")["code"] == "place_in_use"


def test_a_stranger_is_shown_out_when_the_race_becomes_private(site):
    code, ann, _ = next_lobby(site)
    stranger = site.visitor().connect(code)
    ann.visitor.post(f"/m/{code}/terms/", private="on")
    for wire in (stranger, site.visitor().connect(code, greeted=False)):
        with pytest.raises(ConnectionClosed) as closed:
            wire.until("nothing")
        assert closed.value.rcvd.code == 4405


def test_everyone_hears_of_the_new_host(site):
    ann, bob = site.visitor("Ann"), site.visitor("Bob")
    code = ann.create(seats=3)
    bob.join(code)
    host, guest = ann.connect(code), bob.connect(code)
    host.send("ready")
    guest.until("state", lambda state: state["seats"][0]["ready"])
    host.close()
    guest.until("state", lambda state: not state["seats"][0]["ready"])  # so the moment of leaving is stored
    site.skip(20)
    assert guest.until("state", host=1, seconds=15)


def test_a_reaction_reaches_everyone(site):
    code, ann, bob = site.race()
    watcher = site.visitor().connect(code)
    for sender, seat in ((bob, 1), (watcher, None)):
        sender.send("react", phrase="nice")
        for wire in (ann, bob, watcher):
            assert wire.until("reaction") == {"type": "reaction", "seat": seat, "phrase": "nice"}


def test_an_unknown_phrase_is_an_error(site):
    _, ann, _ = site.race(deal=DEAL)
    ann.send("react", phrase="play the 7")
    assert ann.until("error reaction")["reason"] == "malformed"


def test_a_rated_hand_gets_no_reaction_until_it_has_ended(site):
    visitors = [site.visitor("Ann"), site.visitor("Bob")]
    for visitor in visitors:
        visitor.sign_up()
    code = visitors[0].create(rated="on")
    visitors[1].join(code)
    playing, finished = wires = [visitor.connect(code) for visitor in visitors]
    site.get_ready(wires)
    finished.stop()
    finished.send("react", phrase="oops")
    finished.until("reaction")
    assert "reaction" not in [message["type"] for message in playing.drain()]
