"""Turns, the invitation and reactions between a club's tables, over real sockets."""

import pytest
from websockets.exceptions import ConnectionClosed


def club_of_two(site):
    ann, bob = site.visitor("Ann"), site.visitor("Bob")
    code = ann.create()
    lobby = ann.connect(code)
    assert bob.follow(f"/i/{lobby.state['invite']}/join/") == code
    return code, lobby, ann, bob


def deal_a_turn(site, visitor, code):
    wire = visitor.connect(visitor.follow(f"/m/{code}/turn/"))
    site.get_ready([wire])
    return wire


def test_only_a_member_is_sent_the_invitation_seated_or_not(site):
    code, lobby, _, bob = club_of_two(site)
    wire = bob.connect(code)
    wire.send("leave", seat=1)
    wire.until("state", you=None)
    assert wire.state["invite"] == bob.connect(code).state["invite"] == lobby.state["invite"] is not None
    stranger = site.visitor("Cy")
    stranger.create()
    assert [visitor.connect(code).state["invite"] for visitor in (stranger, site.visitor())] == [None, None]


def test_a_removed_members_open_socket_is_not_sent_the_new_invitation(site):
    code, lobby, ann, bob = club_of_two(site)
    old, removed = lobby.state["invite"], bob.connect(code)
    lobby.send("leave", seat=1)
    removed.until("state", you=None)
    ann.post(f"/clubs/{code}/invitation/")
    new = lobby.until("state", lambda state: state["invite"] != old)["invite"]
    assert new not in str(removed.drain())


def test_the_second_player_races_a_blind_ghost_and_the_sweep_tells_the_lobby_who_won(site):
    code, lobby, ann, bob = club_of_two(site)
    first = deal_a_turn(site, ann, code)
    first.move("ddd")
    first.stop()
    with pytest.raises(ConnectionClosed, match="4403"):
        bob.connect(first.socket.request.path.split("/")[3])

    second = deal_a_turn(site, bob, code)
    site.skip(60)
    # The ghost was so quick that it may have ended before any message of its own, so a new socket is asked.
    ghost = bob.connect(second.socket.request.path.split("/")[3]).state["seats"][1]
    assert (ghost["done"], ghost["moves"]) == (True, "")
    assert (second.state["columns"], second.state["stock"], second.state["kind"]) == (
        first.state["columns"],
        [],
        "turn",
    )
    ((line,),) = site.query("SELECT best_line FROM games_hole WHERE match_id = (SELECT MAX(id) FROM games_match)")
    second.move(line[:20])
    second.stop()
    site.skip(2)
    assert [seat["wins"] for seat in lobby.until("state", lambda state: state["seats"][1]["wins"])["seats"]] == [0, 1]


def test_reactions_pass_between_a_result_and_the_next_lobby(site):
    _, mia, ned = site.race(["Mia", "Ned"])
    mia.stop()
    ned.stop()
    mia.send("rematch")
    lobby = mia.visitor.connect(mia.until("rematch")["code"])
    lobby.send("react", phrase="one_more")
    assert ned.until("reaction") == {"type": "reaction", "seat": 0, "phrase": "one_more"}
    ned.send("react", phrase="bye")
    assert lobby.until("reaction", phrase="bye")["seat"] == 1


def test_a_guests_open_tab_hears_that_another_browser_claims_them(site):
    code, lobby, _, _ = club_of_two(site)
    twin = site.visitor("Ann")
    twin.follow(f"/i/{lobby.state['invite']}/join/")
    ((claim,),) = site.query("SELECT MAX(id) FROM games_claim")
    twin.post(f"/accounts/who/{claim}/", answer="yes")
    lobby.until("state", claimed=True)
    assert twin.connect(code).state["claimed"] is False
