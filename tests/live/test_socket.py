import json

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.support.deals import CARDS, CLEAR, DEAL, RUN
from tests.support.visitor import PASSWORD


def test_the_lobby_counts_down_and_then_everyone_has_the_same_cards(site):
    ann, bob = site.visitor("Ann"), site.visitor("Bob")
    code = ann.create(deal=DEAL)
    host = ann.connect(code)
    assert (host.state["phase"], host.state["you"], host.state["seats"][0]["connected"]) == ("lobby", 0, True)
    bob.join(code)
    assert [seat["name"] for seat in host.until("state")["seats"]] == ["Ann", "Bob"]
    guest = bob.connect(code)
    host.send("ready")
    guest.send("ready")
    countdown = guest.until("state", phase="countdown")
    assert 0 < countdown["starts_in_ms"] <= 3000
    assert countdown["columns"] is countdown["waste"] is None
    for wire in (host, guest):
        state = wire.until("state", phase="racing")
        assert (state["columns"], state["waste"], state["stock"]) == ([list(c) for c in CARDS.columns], "QD", [])
        assert (state["fits"]["Q"], state["fits"]["K"]) == ("JK", "")


def test_a_move_is_acknowledged_and_streamed_without_the_card_drawn(site):
    code, ann, bob = site.race(deal=DEAL)
    watcher = site.visitor().connect(code)
    assert ann.move("2d").items() >= {"type": "ack", "moves": "2d", "done": False, "stock": ["TC"]}.items()
    for wire in (bob, watcher):
        assert wire.until("seat").items() >= {"seat": 0, "moves": "2d", "left": 34, "stock": []}.items()
    bob.move("d")
    assert watcher.until("seat", seat=1)["stock"] == ["TC"]
    assert not [message for message in ann.drain() if message["type"] == "seat" and message["seat"] == 0]


def test_no_frame_holds_an_undrawn_card_or_the_number_until_the_end(site):
    code, ann, bob = site.race()
    watcher = site.visitor().connect(code)
    ann.move("d" * 10)
    bob.move("ddd")
    ann.stop()
    frames = [json.dumps(wire.drain()) for wire in (ann, bob, watcher, ann.visitor.connect(code))]
    bob.stop()
    end = watcher.until("state", phase="finished")
    assert len(end["stock"]) == 16
    for text, drawn in zip(frames, (10, 3, 3, 10), strict=True):
        assert [card for card in end["stock"] if f'"{card}"' in text] == end["stock"][:drawn]
        assert end["deal"] not in text


def test_unacknowledged_moves_apply_once_after_a_change_of_network(site):
    code, ann, _ = site.race(deal=DEAL)
    for line in ("2", "2d", "2dd"):
        ann.send("move", hole=1, moves=line)
    ann.close()
    again = ann.visitor.connect(code)
    assert again.move("2dd").items() >= {"type": "ack", "moves": "2dd", "stock": ["TC", "JD"]}.items()


def test_two_tabs_follow_one_history_and_closing_one_is_not_being_away(site):
    code, ann, bob = site.race(deal=DEAL)
    tab = ann.visitor.connect(code)
    ann.move("2")
    assert tab.until("seat", seat=0)["moves"] == "2"
    assert tab.move("d").items() >= {"type": "reject", "reason": "conflict", "moves": "2"}.items()
    tab.close()
    ann.move("27")
    assert site.visitor().connect(code).state["seats"][0]["connected"]
    ann.close()
    assert not bob.until("state", lambda state: not state["seats"][0]["connected"])["seats"][0]["done"]


def test_play_goes_on_after_a_refusal_with_later_moves_in_flight(site):
    _, ann, _ = site.race(deal=DEAL)
    for line in ("21", "21d", "27"):
        ann.send("move", hole=1, moves=line)
    answers = [ann.until("ack reject") for _ in range(3)]
    assert [(a.get("reason"), a["moves"]) for a in answers] == [("illegal", "2"), ("illegal", "2"), (None, "27")]


def test_a_racer_who_has_finished_watches_on_and_the_idle_minute_is_visible(site):
    _, ann, bob = site.race(deal=DEAL)
    assert ann.move(CLEAR).items() >= {"done": True, "score": -4}.items()
    assert 0 < bob.until("seat", seat=1)["idle_ends_in_ms"] <= 60_000
    bob.move(RUN)
    ann.until("seat", seat=1, moves=RUN)
    bob.close()
    site.skip(60)
    seats = ann.until("state", phase="finished")["seats"]
    assert [(seat["place"], seat["score"], seat["ending"]) for seat in seats] == [(1, -4, "cleared"), (2, 27, "idle")]
    assert ann.move(CLEAR)["type"] == "ack"


def test_alone_there_is_no_countdown_and_no_clock(site):
    _, ann = site.race(["Ann"])
    assert "countdown" not in [message.get("phase") for message in ann.received]
    assert ann.state["ends_in_ms"] is None


def test_leaving_the_lobby_unreadies_and_a_removed_player_becomes_a_spectator(site):
    ann, bob = site.visitor("Ann"), site.visitor("Bob")
    code = ann.create()
    bob.join(code)
    host, guest = ann.connect(code), bob.connect(code)
    guest.send("ready")
    host.until("state", lambda state: state["seats"][1]["ready"])
    guest.close()
    host.until("state", lambda state: not state["seats"][1]["ready"])
    guest = bob.connect(code)
    host.send("leave", seat=1)
    assert len(guest.until("state", you=None)["seats"]) == 1


def test_a_rematch_is_told_to_both_racers(site):
    _, ann, bob = site.race()
    ann.stop()
    bob.stop()
    ann.send("rematch")
    code = ann.until("rematch")["code"]
    assert bob.until("rematch")["code"] == code
    assert [seat["ready"] for seat in bob.visitor.connect(code).state["seats"]] == [True, False]


BAD_FRAMES = [
    "{",
    "[]",
    b"\x00",
    '{"type":"dance"}',
    '{"type":"move","hole":1}',
    '{"type":"move","hole":1,"moves":"8"}',
    '{"type":"move","hole":1,"moves":"2\\n"}',
    '{"type":"move","hole":true,"moves":"2"}',
    '{"type":"move","hole":1,"moves":"2u"}',
    '{"type":"stop","hole":2}',
    '{"type":"leave","seat":0}',
    '{"type":"rematch"}',
    '{"type":"hint","hole":1}',
    '{"type":"bot","level":"god"}',
    '{"type":"ping","x":' + "[" * 1900,
    " " * 20_000,
]


def test_a_bad_message_gets_an_error_changes_nothing_and_leaves_the_socket_open(site):
    code, ann, _ = site.race(deal=DEAL)
    for frame in BAD_FRAMES:
        ann.socket.send(frame)
        assert ann.until("error ack reject pong")["detail"], frame
    watcher = site.visitor().connect(code)
    assert watcher.move("2")["reason"] == "not_seated"
    assert [(seat["moves"], seat["done"]) for seat in watcher.state["seats"]] == [("", False)] * 2
    assert ann.move("2")["type"] == "ack"


def test_an_unknown_match_closes_with_4404(site):
    with pytest.raises(ConnectionClosed) as closed:
        site.visitor().connect("222222222")
    assert closed.value.rcvd.code == 4404


@pytest.mark.parametrize("origin", ["http://evil.example", "http://127.0.0.1:1", "https://127.0.0.1:{}", "null"])
def test_a_foreign_origin_is_refused(site, origin):
    ann = site.visitor()
    with pytest.raises(InvalidStatus, match="403"):
        ann.connect(ann.create(), origin=origin.format(site.port))


def test_signing_out_ends_that_sessions_sockets_and_no_others(site):
    ann, laptop = site.visitor(), site.visitor()
    name = ann.sign_up()
    laptop.post("/accounts/login/", username=name, password=PASSWORD)
    code = ann.create()
    here, there = ann.connect(code), laptop.connect(code)
    ann.post("/accounts/logout/")
    with pytest.raises(ConnectionClosed) as closed:
        here.until("nothing")
    assert closed.value.rcvd.code == 4401
    there.drain()


def test_with_blind_boards_a_rivals_answer_shows_only_once_you_are_past_it(site):
    code, ann, bob = site.race(deal=DEAL, boards="blind")
    watcher = site.visitor().connect(code)
    assert ann.until("watching")["count"] == 1
    ann.move("2d2d")
    for wire in (bob, watcher):
        assert wire.until("seat").items() >= {"moves": "", "left": 33, "stock_left": 14}.items()
    bob.move("d")
    for wire in (bob, watcher):
        assert wire.until("seat", seat=0)["moves"] == "2d"


def test_nobody_watches_the_daily_deal_before_they_have_played_it(site):
    code = site.visitor().follow("/daily/play/")
    with pytest.raises(ConnectionClosed) as closed:
        site.visitor().connect(code)
    assert closed.value.rcvd.code == 4403


def test_a_blocked_players_socket_ends_although_no_news_of_it_comes(site):
    ann = site.visitor()
    name = ann.sign_up()
    code = ann.create()
    wire = ann.connect(code)
    site.query(f"UPDATE games_player SET is_active = FALSE WHERE name = '{name}'")
    site.skip(30)
    with pytest.raises(ConnectionClosed) as closed:
        wire.until("nothing", seconds=60)
    assert closed.value.rcvd.code == 4401
    assert ann.connect(code).until("error")["reason"] == "blocked"


def test_with_no_clock_a_finished_racer_is_told_when_they_may_end_the_wait(site):
    _, ann, _ = site.race(seconds=0)
    ann.stop()
    waited_for = ann.until("seat", seat=1)
    assert waited_for["idle_ends_in_ms"] is None
    site.skip(waited_for["may_be_ended_in_ms"] / 1000)
    ann.send("end_wait", hole=1)
    assert ann.until("state", phase="finished")["seats"][1]["ending"] == "idle"
