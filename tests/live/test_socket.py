"""A race, over the socket."""

import json

import pytest

from tests.support.deals import CLEAR, DEAL, RUN


def test_a_move_is_acknowledged_with_the_card_drawn(site):
    _, ann, _ = site.race(deal=DEAL)
    assert ann.move("2d").items() >= {"type": "ack", "moves": "2d", "done": False, "stock": ["TC"]}.items()


def test_a_move_is_streamed_without_the_card_drawn(site):
    code, ann, bob = site.race(deal=DEAL)
    watcher = site.visitor().connect(code)
    ann.move("2d")
    for wire in (bob, watcher):
        assert wire.until("seat").items() >= {"seat": 0, "moves": "2d", "left": 34, "stock": []}.items()


def test_a_watcher_sees_a_card_once_every_racer_has_drawn_it(site):
    code, ann, bob = site.race(deal=DEAL)
    watcher = site.visitor().connect(code)
    ann.move("2d")
    bob.move("d")
    assert watcher.until("seat", seat=1)["stock"] == ["TC"]


def test_a_move_is_not_streamed_back_to_the_socket_that_sent_it(site):
    code, ann, bob = site.race(deal=DEAL)
    watcher = site.visitor().connect(code)
    ann.move("2d")
    bob.move("d")
    watcher.until("seat", seat=1)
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


def test_two_tabs_follow_one_history(site):
    code, ann, _ = site.race(deal=DEAL)
    tab = ann.visitor.connect(code)
    ann.move("2")
    assert tab.until("seat", seat=0)["moves"] == "2"
    assert tab.move("d").items() >= {"type": "reject", "reason": "conflict", "moves": "2"}.items()


def test_a_player_is_away_only_once_their_last_tab_closes(site):
    code, ann, bob = site.race(deal=DEAL)
    tab = ann.visitor.connect(code)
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


def test_a_clear_is_acknowledged_with_its_score(site):
    _, ann, _ = site.race(deal=DEAL)
    assert ann.move(CLEAR).items() >= {"done": True, "score": -4}.items()


def test_the_idle_minute_is_visible(site):
    _, ann, bob = site.race(deal=DEAL)
    ann.move(CLEAR)
    assert 0 < bob.until("seat", seat=1)["idle_ends_in_ms"] <= 60_000


def test_a_racer_who_has_finished_watches_on_to_the_result(site):
    _, ann, bob = site.race(deal=DEAL)
    ann.move(CLEAR)
    bob.move(RUN)
    ann.until("seat", seat=1, moves=RUN)
    bob.close()
    site.skip(60)
    seats = ann.until("state", phase="finished")["seats"]
    assert [(seat["place"], seat["score"], seat["ending"]) for seat in seats] == [(1, -4, "cleared"), (2, 27, "idle")]


def test_a_resend_after_the_result_is_acknowledged(site):
    _, ann, bob = site.race(deal=DEAL)
    ann.move(CLEAR)
    bob.stop()
    ann.until("state", phase="finished")
    assert ann.move(CLEAR)["type"] == "ack"


def test_alone_there_is_no_countdown(site):
    _, ann = site.race(["Ann"])
    assert "countdown" not in [message.get("phase") for message in ann.received]


def test_alone_there_is_no_clock(site):
    _, ann = site.race(["Ann"])
    assert ann.state["ends_in_ms"] is None


def test_a_rematch_is_told_to_both_racers(site):
    _, ann, bob = site.race()
    ann.stop()
    bob.stop()
    ann.send("rematch")
    code = ann.until("rematch")["code"]
    assert bob.until("rematch")["code"] == code
    assert [seat["ready"] for seat in bob.visitor.connect(code).state["seats"]] == [True, False]


BAD_FRAMES = [
    pytest.param("{", "malformed", "malformed", id="broken JSON"),
    pytest.param("[]", "malformed", "malformed", id="not an object"),
    pytest.param(b"\x00", "malformed", "not_text", id="binary"),
    pytest.param('{"type":"dance"}', "malformed", "malformed", id="unknown type"),
    pytest.param('{"type":"move","hole":1}', "malformed", "malformed", id="missing field"),
    pytest.param('{"type":"move","hole":1,"moves":"8"}', "malformed", "malformed", id="eighth column"),
    pytest.param('{"type":"move","hole":1,"moves":"2\\n"}', "malformed", "malformed", id="trailing newline"),
    pytest.param('{"type":"move","hole":true,"moves":"2"}', "malformed", "malformed", id="hole not a number"),
    pytest.param('{"type":"move","hole":1,"moves":"2u"}', "practice_only", "no_undo", id="undo in a race"),
    pytest.param('{"type":"stop","hole":2}', "not_playing", "not_playing", id="another hole"),
    pytest.param('{"type":"leave","seat":0}', "begun", "begun", id="leaving a race"),
    pytest.param('{"type":"rematch"}', "not_finished", "not_finished", id="early rematch"),
    pytest.param('{"type":"hint","hole":1}', "practice_only", "no_help", id="hint in a race"),
    pytest.param('{"type":"bot","level":"god"}', "malformed", "malformed", id="unknown level"),
    pytest.param('{"type":"ping","x":' + "[" * 1900, "malformed", "malformed", id="deep nesting"),
    pytest.param(" " * 20_000, "too_long", "too_long", id="too long"),
]


@pytest.mark.parametrize(("frame", "reason", "code"), BAD_FRAMES)
def test_a_bad_frame_is_refused_on_its_own_ground_with_no_effect(site, frame, reason, code):
    match_code, ann, _ = site.race(deal=DEAL)
    ann.socket.send(frame)
    answer = ann.until("error ack reject pong")
    assert answer["type"] == "error"
    assert answer["reason"] == reason
    assert answer["code"] == code
    assert answer["detail"]
    watcher = site.visitor().connect(match_code)
    assert [(seat["moves"], seat["done"]) for seat in watcher.state["seats"]] == [("", False)] * 2
    assert ann.move("2")["type"] == "ack"  # on the same socket, which is still open


def test_a_watcher_cannot_move(site):
    code, _, _ = site.race(deal=DEAL)
    watcher = site.visitor().connect(code)
    assert watcher.move("2")["reason"] == "not_seated"
    assert [(seat["moves"], seat["done"]) for seat in site.visitor().connect(code).state["seats"]] == [("", False)] * 2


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


def test_with_no_clock_a_finished_racer_is_told_when_they_may_end_the_wait(site):
    _, ann, _ = site.race(seconds=0)
    ann.stop()
    waited_for = ann.until("seat", seat=1)
    assert waited_for["idle_ends_in_ms"] is None
    site.skip(waited_for["may_be_ended_in_ms"] / 1000)
    ann.send("end_wait", hole=1)
    assert ann.until("state", phase="finished")["seats"][1]["ending"] == "idle"
