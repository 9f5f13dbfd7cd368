"""From the lobby to the first cards, over the socket."""

from tests.support.deals import CARDS, DEAL


def test_a_lobby_tells_the_host_who_is_there(site):
    ann, bob = site.visitor("Ann"), site.visitor("Bob")
    code = ann.create(deal=DEAL)
    host = ann.connect(code)
    assert host.state["phase"] == "lobby"
    assert host.state["you"] == 0
    assert host.state["seats"][0]["connected"] is True
    bob.join(code)
    assert [seat["name"] for seat in host.until("state")["seats"]] == ["Ann", "Bob"]


def both_ready(site):
    ann, bob = site.visitor("Ann"), site.visitor("Bob")
    code = ann.create(deal=DEAL)
    host = ann.connect(code)
    bob.join(code)
    guest = bob.connect(code)
    host.send("ready")
    guest.send("ready")
    return host, guest


def test_the_countdown_shows_no_cards(site):
    _, guest = both_ready(site)
    countdown = guest.until("state", phase="countdown")
    assert 0 < countdown["starts_in_ms"] <= 3000
    assert countdown["columns"] is countdown["waste"] is None


def test_after_the_countdown_everyone_has_the_same_cards(site):
    host, guest = both_ready(site)
    for wire in (host, guest):
        state = wire.until("state", phase="racing")
        assert state["columns"] == [list(c) for c in CARDS.columns]
        assert state["waste"] == "QD"
        assert state["stock"] == []
        assert state["fits"]["Q"] == "JK"
        assert state["fits"]["K"] == ""


def lobby_of_two(site):
    ann, bob = site.visitor("Ann"), site.visitor("Bob")
    code = ann.create()
    bob.join(code)
    return ann.connect(code), bob.connect(code)


def test_leaving_the_lobby_unreadies(site):
    host, guest = lobby_of_two(site)
    guest.send("ready")
    host.until("state", lambda state: state["seats"][1]["ready"])
    guest.close()
    host.until("state", lambda state: not state["seats"][1]["ready"])


def test_a_removed_player_becomes_a_spectator(site):
    host, guest = lobby_of_two(site)
    host.send("leave", seat=1)
    assert len(guest.until("state", you=None)["seats"]) == 1
