"""The lists that an open home or watch tab is sent."""

import gzip
import json

import pytest
from websockets.exceptions import ConnectionClosed


def next_lists(site, wire):
    """Return the HTML of the next round, and whether the viewer's own parts had changed."""
    site.skip(2.5)
    has_changed = False
    while isinstance(message := wire.socket.recv(30), str):
        has_changed = json.loads(message) == {"type": "changed"}
    return gzip.decompress(message).decode(), has_changed


def until(site, wire, condition):
    assert any(condition(*next_lists(site, wire)) for _ in range(10))


def test_a_tab_is_sent_public_races_in_its_language_and_no_private_one(site):
    wire = site.visitor().connect("watch/de", kind="lists", greeted=False)
    secret, *_ = site.race(private="on")
    public, *_ = site.race()
    until(site, wire, lambda html, _: public in html)
    html, has_changed = next_lists(site, wire)
    assert (secret in html, "watching" in html, has_changed) == (False, False, False)


def test_a_home_tab_is_told_when_a_friend_comes_to_wait(site):
    ann, bob = site.visitor("Ann"), site.visitor("Bob")
    bob.join(code := ann.create(private="on"))
    wire = ann.connect("home/en", kind="lists", greeted=False)
    until(site, wire, lambda _, has_changed: has_changed)
    until(site, wire, lambda html, has_changed: not has_changed and code not in html)
    bob.connect(code)
    until(site, wire, lambda _, has_changed: has_changed)


@pytest.mark.parametrize("asked", ["home/xx", "other/en"])
def test_there_are_no_other_lists(site, asked):
    with pytest.raises(ConnectionClosed, match="4404"):
        site.visitor().connect(asked, kind="lists")
