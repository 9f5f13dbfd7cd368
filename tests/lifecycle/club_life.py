"""A state machine in which seeded browsers join a club, mistake each other, play and go.

It keeps its own record of who has agreed to what, and checks the promises below after every step.
"""

import random
from collections import Counter
from contextlib import suppress

from django.test import Client

from games.core.protocol.refusals import Refused
from games.matches import lobby, presence
from games.matches.changes import catch_up
from games.matches.finding import due, latest_in
from games.matches.tables import read_table
from games.models import Hand, Knock, Match, Player, Seat, Turn
from games.people.members import membership
from games.play.clubs import admission, managing
from tests.support.accounts import sign_up
from tests.support.clubs import is_won_in_the_club, next_race, play_cards
from tests.support.matches import arrive, finish_the_daily, stop
from tests.support.turns import begin_a_turn, sweep
from tests.support.visitor import PASSWORD

NAMES = ["Ann", "Ann", "Bob", "Cy"]
WEIGHTS = {
    "join": 5,
    "say_yes": 4,
    "say_no": 2,
    "give_a_place": 4,
    "give_a_place_and_take_it_back": 2,
    "lose_the_cookie": 1,
    "make_a_key": 2,
    "use_a_key": 1,
    "sign_up": 1,
    "sign_in": 1,
    "play_a_turn": 10,
    "put_a_turn_down": 2,
    "race": 2,
    "play_the_daily": 3,
    "leave": 1,
    "come_back": 2,
    "remove": 1,
    "delete": 1,
    "wait": 2,
}


def identity(player_id):
    """Return the id of the player who has this one's games now."""
    return Player.objects.get(id=player_id).merged_into_id or player_id


class ClubLife:
    def __init__(self, time, seed):
        self.time, self.random, self.log = time, random.Random(seed), []
        self.browsers = [founder := Client()]
        founder.post("/m/", {"name": "Ann", "private": "on"})
        self.club = Match.objects.get().club
        self.keys, self.accounts = {}, []
        self.yeses = set()  # Each is the id of a claim with that of a player who said yes to it.
        self.vouched = set()  # These players have been on either side of a friend's word.
        self.missed = set()  # These players have missed a turn.
        self.may_change = set()  # The step that is being taken may change what these players have.

    def take_a_step(self):
        """Have one browser do something, and check that nobody else is the worse for it."""
        (step,) = self.random.choices(list(WEIGHTS), WEIGHTS.values())
        signed_in = [browser for browser in self.browsers if self.player_in(browser)]
        if len(signed_in) < 3:
            step = "join"
        browser = self.random.choice(signed_in or [None])
        player = self.player_in(browser) if browser else None
        self.may_change = {player.id} if player else set()
        hands, results, merged = self.hands(), self.results(), self.merged()
        open_turns = list(Turn.objects.filter(due_at__isnull=False))

        with suppress(Refused):
            getattr(self, step)(browser, player)
            self.log.append(step)
        self.time.skip(1)
        sweep()

        assert self.merged() - merged <= self.may_change, f"a player was merged without a yes: {self.log}"
        self.check_unchanged(hands, self.hands(), has_time_passed=step == "wait")
        self.check_unchanged(results, self.results())
        for turn in Turn.objects.filter(id__in=[turn.id for turn in open_turns], race__isnull=False):
            self.check_the_closing_of(turn)
        self.check_that_nobody_is_dealt_a_turn_twice()
        self.check_the_club()

    # These are the steps.

    def join(self, *_):
        self.browsers.append(browser := Client())
        browser.post(f"{self.club.invitation_path}join/", {"name": self.random.choice(NAMES)})

    def say_yes(self, *_):
        self.answer("yes")

    def say_no(self, *_):
        self.answer("no")

    def answer(self, said):
        for browser in self.random.sample(self.browsers, len(self.browsers)):
            if claim := browser.get("/clubs/").context["claim"]:
                player, pair = self.player_in(browser), {claim.guest_id, claim.newcomer_id}
                self.may_change = {player.id}
                if said == "yes":
                    self.yeses.add((claim.id, player.id))
                if all((claim.id, each) in self.yeses for each in pair):
                    self.may_change = pair
                browser.post(f"/accounts/who/{claim.id}/", {"answer": said})
                return

    def give_a_place(self, _, friend):
        """A friend takes a newcomer or a member for some guest, rightly or not. Return that guest."""
        guests = membership.members_of(self.club).filter(player__username=None).exclude(player=friend).order_by("id")
        if not guests:
            return None
        member = self.random.choice(list(guests))
        if self.random.random() < 0.5:
            self.join()
        others = [each for each in map(self.player_in, self.browsers) if each not in (None, friend, member.player)]
        self.may_change = set()
        return self.vouch(friend, member, others[-1]) if others else None

    def vouch(self, friend, member, newcomer):
        admission.knock(self.club, newcomer, for_another_membership=True)
        knock = Knock.objects.get(club=self.club, player=newcomer)
        admission.admit(latest_in(self.club).id, friend.id, knock.id, member.id)
        self.vouched |= {member.player_id, newcomer.id}
        return member.player

    def give_a_place_and_take_it_back(self, browser, friend):
        """Between two members whom no word has touched yet, this leaves the club exactly as it was."""
        members = {member.player_id: member for member in membership.players_of(self.club)}
        plain = [each for each in self.browsers if self.player_in(each) and each is not browser]
        plain = {self.player_in(each): each for each in plain if self.player_in(each).id in members}
        pair = [each for each in plain if each.is_guest and each != friend and each.id not in self.vouched][:2]
        if len(pair) < 2 or friend.id not in members or Turn.objects.filter(due_at__isnull=False).count() > 3:
            return
        self.may_change = set()
        before = self.figures(browser)
        self.vouch(friend, members[pair[0].id], pair[1])
        claim = pair[0].claims_on.get(newcomer=pair[1])
        plain[pair[0]].post(f"/accounts/who/{claim.id}/", {"answer": "no"})
        assert self.figures(browser) == before, self.log

    def lose_the_cookie(self, browser, _):
        self.browsers.remove(browser)

    def make_a_key(self, browser, player):
        if player.is_guest:
            former = self.keys.get(player.id)
            self.keys[player.id] = browser.post("/accounts/key/").context["key"]
            assert former is None or Client().get(f"/key/{former}/").status_code == 404

    def use_a_key(self, browser, _):
        if self.keys:
            owner_id, key = self.random.choice(list(self.keys.items()))
            self.may_change.add(owner := identity(owner_id))
            if browser.post(f"/key/{key}/").status_code == 302:
                assert self.player_in(browser).id == owner

    def sign_up(self, browser, player):
        if player.is_guest:
            sign_up(browser, name := f"Account {len(self.accounts)}")
            self.accounts.append((name, player.id))

    def sign_in(self, browser, _):
        if self.accounts:
            name, account_id = self.random.choice(self.accounts)
            self.may_change.add(account_id)
            browser.post("/accounts/login/", {"username": name, "password": PASSWORD})

    def put_a_turn_down(self, _, player):
        match = begin_a_turn(self.time, self.club, player)
        self.time.skip(1)
        if not read_table(match.id).own_seat(player.id).hand.moves:
            play_cards(match, player, self.random.randint(1, 9))
        self.missed.discard(player.id)
        return match

    def play_a_turn(self, browser, player):
        stop(self.put_a_turn_down(browser, player), player)

    def race(self, *_):
        match, here = next_race(self.club), set(map(self.player_in, self.browsers))
        seats = [seat for seat in match.seats.select_related("player").order_by("id") if seat.player in here]
        if len(seats) < 2:
            return
        self.time.skip(30)
        arrive(match, sum(1 << seat.number for seat in seats))
        try:
            for seat in seats:
                lobby.ready(match.id, seat.player_id)
            lobby.start(match.id, seats[0].player_id)
            self.time.now = read_table(match.id).hole.starts_at
        finally:
            presence.report(match.id, "tests", None)
        for seat in seats:
            play_cards(match, seat.player, self.random.randint(1, 9))
            stop(match, seat.player)

    def play_the_daily(self, _, player):
        finish_the_daily(player, best=self.random.random() < 0.5)

    def leave(self, browser, _):
        browser.post(f"{self.club.get_absolute_url()}leave/")

    def come_back(self, browser, _):
        browser.post(f"{self.club.invitation_path}join/")

    def remove(self, *_):
        if members := list(membership.members_of(self.club).order_by("-is_owner", "id")):
            self.may_change = set()
            managing.remove(self.club, members[0].player, self.random.choice(members).id)

    def delete(self, browser, player):
        if player.is_guest and self.club.matches.filter(finished_at__isnull=False).exists():
            browser.post("/accounts/delete/")

    def wait(self, *_):
        self.time.skip(self.random.choice([3, 25, 49]) * 3600)
        for match_id in due(self.time.now):
            catch_up(match_id)

    # These read what there is.

    def player_in(self, browser):
        player_id = browser.session.get("_auth_user_id")
        player = Player.objects.filter(id=player_id, is_active=True).first()
        is_signed_in = player and browser.session["_auth_user_hash"] == player.get_session_auth_hash()
        return player if is_signed_in else None

    def merged(self):
        return set(Player.objects.exclude(merged_into=None).values_list("id", flat=True))

    def hands(self):
        dealt = Hand.objects.filter(seat__ghost=False, seat__match__begun_at__isnull=False)
        return {key: row for key, *row in dealt.values_list("id", "seat__player", "moves", "ending")}

    def results(self):
        finished = Seat.objects.filter(ghost=False, finished_at__isnull=False)
        return {key: row for key, *row in finished.values_list("id", "player", "total", "place", "total_ms")}

    def figures(self, browser):
        owners = list(membership.members_of(self.club).filter(is_owner=True))
        figures = browser.get(f"{self.club.get_absolute_url()}standings.json").json()
        return owners, sorted((row["wins"], row["races"]) for row in figures["rows"]), len(figures["week"])

    # These are the promises.

    def check_unchanged(self, before, after, has_time_passed=False):
        """A row stays its player's, as it was. Time alone may end a hand."""
        for key, row in before.items():
            if identity(row[0]) not in self.may_change and row[0] not in self.may_change:
                compared = 2 if has_time_passed else len(row)
                assert after.get(key, [])[:compared] == row[:compared], self.log

    def check_the_closing_of(self, turn):
        """Every hand is in the race, and before its time it closed on nobody who has kept up."""
        raced = set(turn.race.seats.values_list("player", flat=True))
        attempts = Seat.objects.filter(match__entry__contest=turn.contest_id, ghost=False)
        vouched = {identity(each) for each in self.vouched} | self.vouched
        assert set(attempts.values_list("player", flat=True)) == raced, self.log
        left_out = set(membership.players_of(self.club).values_list("player", flat=True)) - raced
        if turn.race.finished_at < turn.closes_at:
            assert left_out <= {identity(each) for each in self.missed} | vouched, self.log
        self.missed |= left_out

    def check_that_nobody_is_dealt_a_turn_twice(self):
        dealt = Seat.objects.filter(ghost=False, match__contest__turn__isnull=False, match__begun_at__isnull=False)
        dealt = dealt.filter(player__merged_guests=None, player__merged_into=None).values_list(
            "match__contest", "player"
        )
        assert max(Counter(dealt).values(), default=1) == 1, self.log

    def check_the_club(self):
        """It has one owner, no two labels alike, and the wins of a recount for all whom no word or merge touched."""
        members = list(membership.members_of(self.club).select_related("player", "club"))
        assert sum(member.is_owner for member in members) == min(1, len(members)), self.log
        assert len({member.nametag.name for member in members}) == len(members), self.log
        reader = next((each for each in self.browsers if self.player_in(each) in [m.player for m in members]), None)
        if reader is None:
            return
        figures = reader.get(f"{self.club.get_absolute_url()}standings.json").json()
        shown = {row["name"]: (row["wins"], row["races"]) for row in figures["rows"]}
        assert set(shown) == {member.nametag.name for member in members}, self.log
        for member in members:
            if member.player_id not in self.vouched and not member.player.merged_guests.exists():
                assert shown[member.nametag.name] == self.recount(member.player), self.log

    def recount(self, player):
        own = player.seats.filter(match__club=self.club, match__contest=None, ghost=False, finished_at__isnull=False)
        races = [seat for seat in own if seat.match.seats.count() > 1]
        return sum(is_won_in_the_club(seat) for seat in races), len(races)
