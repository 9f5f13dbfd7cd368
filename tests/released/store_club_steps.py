"""Steps through a club's forms and sockets in version 0.3.0, for store_third_site.py and store_identities.py."""

import re

from store_site import download, finish, play_cards, sit_down, totals
from store_steps import ask_for_a_rematch, cookies

from tests.support.programs import eventually


def guests(site, *names):
    return [site.visitor(name) for name in names]


def guest_id(guest):
    ((found,),) = guest.site.query(f"SELECT id FROM games_player WHERE name = '{guest.name}'")
    return found


def play_alone(player, code, cards):
    """Take that many cards and stop. Return the score."""
    (wire,) = sit_down(code, player)
    play_cards(wire, cards)
    score = totals(finish(wire))[wire.state["seats"][wire.state["you"]]["name"]]
    player.hang_up()
    return score


def play_the_daily(player, cards):
    return play_alone(player, player.follow("/daily/play/"), cards)


def answer(visitor, said):
    """Answer the question on the home page about a second browser."""
    action = re.search(r'action="(/accounts/who/\d+/)"', visitor.get("/").text)[1]
    assert visitor.post(action, answer=said).status_code == 302


def save_downloads(folder, *players):
    """Write what each player downloads to a file, and return the files' names."""
    files = {player.name: f"games-of-{player.name.lower()}.json" for player in players}
    for player in players:
        (folder / files[player.name]).write_bytes(download(player).content)
    return files


class Club:
    """A club whose first race is over. The first of its founders owns it, and won. No step leaves a socket open."""

    def __init__(self, *founders, is_public=False):
        terms = {} if is_public else {"private": "on"}  # Public races would push the older ones off the Watch page.
        self.owner, *friends = founders
        self.site = self.owner.site
        self.code = self.latest = self.owner.create(seats=len(founders), seconds=1800, **terms)
        self.link = f"/clubs/{self.code}/"
        for friend in friends:
            friend.join(self.code)
        self.invitation = self.owner.connect(self.code).state["invite"]
        self.race(*founders)

    def race(self, *racers):
        """Play the latest race, in which they finish in the order given."""
        wires = sit_down(self.latest, *racers)
        for place, wire in enumerate(wires):
            play_cards(wire, 5 - place)
        finish(*wires)
        for racer in racers:
            racer.hang_up()

    def open_the_next_lobby(self, racer):
        self.latest = ask_for_a_rematch(self.latest, racer)
        racer.hang_up()

    def race_again(self, *racers, asked_by):
        self.open_the_next_lobby(asked_by)
        self.race(*racers)

    def invite(self, newcomer):
        newcomer.follow(f"/i/{self.invitation}/join/")

    def knock(self, caller, **fields):
        caller.follow(f"/m/{self.latest}/knock/", **fields)

    def take_a_turn(self, player, cards):
        """Return the code of the player's match, and their score."""
        code = player.follow(f"/m/{self.code}/turn/")
        return {"code": code, "score": play_alone(player, code, cards)}

    def begin_a_turn(self, player, cards):
        """Take that many cards and go away. Return the code of the player's match, its line, score and deadline."""
        code = player.follow(f"/m/{self.code}/turn/")
        (wire,) = sit_down(code, player)
        play_cards(wire, cards)
        state = player.connect(code).state
        player.hang_up()
        seat, ends_at = state["seats"][state["you"]], round(self.site.now + state["ends_in_ms"] / 1000)
        return {"code": code, "line": seat["moves"], "score": seat["left"], "ends_at": ends_at}

    def give_the_place(self, of, by, to):
        self.knock(to, for_a_place="on")
        wire = by.connect(self.latest)
        (knock,) = wire.state["knocks"]
        (place,) = [place for place in wire.state["places"] if place["name"] == of.name]

        def is_given():  # It is refused until the server has noticed that the guest's sockets are closed.
            wire.send("admit", knock=knock["id"], place=place["id"])
            return wire.until("state error", lambda message: not message.get("knocks"))["type"] == "state"

        eventually(is_given)
        by.hang_up()

    def remove(self, member):
        ((found,),) = self.site.query(f"SELECT id FROM games_member WHERE player_id = {guest_id(member)}")
        assert self.owner.post(f"{self.link}members/{found}/remove/").status_code == 302

    def free_the_seat(self, of):
        wire = self.owner.connect(self.latest)
        (seat,) = [seat["seat"] for seat in wire.state["seats"] if seat["name"] == of.name]
        wire.send("leave", seat=seat)
        wire.until("state", lambda state: of.name not in totals(state))
        self.owner.hang_up()

    def facts(self, member, *others):
        """Return what is so now, with the standings as this member sees them and everyone's cookies."""
        standings = member.get(f"{self.link}standings.json").raise_for_status().json()
        codes = {"code": self.code, "latest": self.latest, "invitation": self.invitation}
        return codes | {"seen_by": member.name, "standings": standings, "cookies": cookies(member, *others)}
