"""A club is one place: a member with any of its pages open is here to all the others."""

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.deals import DEAL, RUN
from tests.support.programs import eventually
from tests.support.visitor import Wire


@pytest.fixture
def at_the_club():
    """Opens the socket that each of a club's pages has."""
    wires = []

    def open_it(visitor, code):
        wires.append(Wire(visitor, visitor.site, code, kind="clubs"))
        return wires[-1]

    yield open_it
    for wire in wires:
        wire.close()


def after_a_race(site, names=("Ann", "Bob")):
    code, *wires = site.race(names, deal=DEAL)
    for wire in wires:
        wire.stop()
    for wire in wires:
        wire.drain()
    return code, *wires


def sees(wire, *people, **fields):
    """Wait until the others are these, each a name and whether they are ready."""
    return wire.until(
        "company", lambda sent: [(o["name"], o["ready"]) for o in sent["others"]] == list(people), **fields
    )


def press_again(wire):
    wire.send("rematch")
    made = [message for message in wire.drain() if message["type"] == "rematch"]
    return wire.visitor.connect(made[-1]["code"])


def test_one_who_reads_the_result_is_here_to_a_friend_in_the_lobby_and_sees_that_she_is_ready(site, at_the_club):
    code, ann, bob = after_a_race(site)
    bobs = at_the_club(bob.visitor, code)
    sees(bobs, race=None)
    lobby = press_again(ann)
    assert sees(at_the_club(ann.visitor, code), ("Bob", False))["others"][0]["seat"] == 1
    assert sees(bobs, ("Ann", True), has_begun=False)["race"] != code
    assert [seat["connected"] for seat in lobby.state["seats"]] == [True, False]


def test_a_member_is_seen_to_come_and_to_go(site, at_the_club):
    code, ann, bob = after_a_race(site)
    anns = at_the_club(ann.visitor, code)
    sees(anns)
    bobs = at_the_club(bob.visitor, code)
    sees(anns, ("Bob", False))
    bobs.close()
    sees(anns)
    anns.close()
    eventually(
        lambda: (
            not site.query(
                f"SELECT 1 FROM games_clubpresence p, games_club c WHERE c.id = p.club_id AND code = '{code}'"
            )
        )
    )


def test_a_third_is_told_of_the_race_that_two_start_and_is_not_offered_it_once_it_has_ended(site, at_the_club):
    code, ann, bob, kit = after_a_race(site, ("Ann", "Bob", "Kit"))
    kits = at_the_club(kit.visitor, code)
    two = [press_again(ann), press_again(bob)]

    def has_started():
        """A start is refused until the site has stored that Bob is at the table."""
        two[0].send("start")
        two[0].drain()
        return two[0].state["phase"] == "countdown"

    eventually(has_started)
    assert len(kits.until("company", has_begun=True)["others"]) == 2
    assert kit.until("state", lambda state: state["rematch"])
    site.skip(3)
    for wire in two:
        wire.until("state", phase="racing")
        wire.stop()
    kits.until("company", race=None)
    assert not any(seat["wants_rematch"] for seat in kit.until("state", rematch=None)["seats"])

    lobby = press_again(kit).state
    assert lobby["seats"][lobby["you"]]["ready"]


def test_a_club_tells_a_stranger_nothing(site, at_the_club):
    code, *_ = after_a_race(site)
    (eve := site.visitor("Eve")).create()
    for visitor in (eve, site.visitor("Nobody yet")):
        wire = at_the_club(visitor, code)
        with pytest.raises(ConnectionClosed, match="4404"):
            wire.receive()


def test_a_socket_can_follow_its_player_to_the_next_deal(site):
    ann = site.visitor()
    wire = ann.connect(first := ann.create(alone="on", deal=DEAL))
    if wire.state["phase"] == "lobby":
        site.get_ready([wire])
    wire.move(RUN)
    columns = wire.state["columns"]
    wire.send("stop", hole=1)
    wire.send("rematch", follow=True)
    code = wire.until("rematch", followed=True)["code"]
    state = wire.receive()
    assert (state["type"], state["phase"], state["seats"][0]["moves"]) == ("state", "racing", "")
    assert (code, state["columns"]) != (first, columns)
    assert state["stock"] == []
    assert wire.move("d")["type"] == "ack"
    assert [ann.connect(each).state["seats"][0]["moves"] for each in (first, code)] == [RUN, "d"]
