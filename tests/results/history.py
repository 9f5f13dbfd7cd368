"""A random history of a site: races, turns and tournaments, among players who sign in, move, leave and are blocked."""

from contextlib import suppress
from functools import cache

from games.core.protocol.refusals import Refused
from games.core.rules.rule import Rule
from games.core.solver.dealer import Quality, solved
from games.lifecycle import claiming, naming, steps
from games.matches import deals, lobby
from games.matches.finding import latest_in
from games.matches.tables import read_table
from games.models import Claim, Club, Match, Member, Player, Tournament
from games.people.members.membership import members, members_of
from games.people.players.guests import new_guest
from games.play.clubs import admission, managing
from games.play.tournaments import entrants, holes, opening
from tests.support.accounts import link_for_another_device, sign_in
from tests.support.addresses import client_of
from tests.support.clubs import next_race, play_cards
from tests.support.matches import account, begin, seated, stop
from tests.support.turns import sweep, take_a_turn

GUESTS_NAMES = ["Ann", "ann", "Bob", "Bob (2)", "Shithead"]
DEALS = [19, 2, 2423, 1256]


@cache
def solved_once(number):
    return solved(number, Rule.STANDARD)


class History:
    """It keeps its own account of which hands each person has played, whoever they have since become."""

    def __init__(self, time, chance):
        self.time, self.chance = time, chance
        self.organiser = new_guest("Olga")
        self.players = [account("Ann"), account("Cy"), *map(new_guest, GUESTS_NAMES[:3])]
        self.played = {player: set() for player in self.players}  # These are the codes of each one's matches.
        self.race = None
        self.stock_deals()
        self.tournament = opening.create(self.organiser, opening.Plan("Friday", holes=2, seconds=600))

    def step(self):
        play = [self.go_on_racing, self.go_on_with_the_tournament, self.take_turns]
        trouble = [self.sign_in, self.sign_in, self.move, self.remove, self.let_in, self.expel, self.block, self.delete]
        trouble += [self.hand_a_membership_over, self.take_a_membership_back, self.leave, self.rename]
        self.stock_deals()
        self.time.skip(1)
        with suppress(Refused):
            self.chance.choice(play if self.chance.random() < 0.6 else trouble)()
        while len(self.players) < 5:
            is_guest = self.chance.random() < 0.8
            newcomer = (
                new_guest(self.chance.choice(GUESTS_NAMES)) if is_guest else account(f"Di {Player.objects.count()}")
            )
            self.players.append(newcomer)
            self.played[newcomer] = set()

    def stock_deals(self):
        deals.stock(Rule.STANDARD, Quality.FRIENDLY, *map(solved_once, self.chance.sample(DEALS, 2)))

    def anyone(self):
        return self.chance.choice(self.players)

    def play_some_cards(self, match):
        for seat in read_table(match.id).people:
            player = Player.objects.get(id=seat.player_id)
            if player in self.players and not seat.hand.moves and (count := self.chance.randrange(4)):
                self.time.skip(self.chance.randrange(2))
                play_cards(match, player, count)

    def go_on_racing(self):
        """Begin a race, or finish the one that is on."""
        if self.race:
            race, self.race = self.race, None
            stop(race, *(seat.player for seat in race.seats.all()))
            return
        racers = self.chance.sample(self.players, self.chance.choice([2, 2, 3]))
        club = Club.objects.filter(holds_tournaments=False, is_lasting=True).order_by("id").first()
        if club is None or self.chance.random() < 0.2:
            race, *_ = seated(racers, deal=None, private=True)
        else:
            race = self.seat_in_the_next_race(club, racers)
        racers = [seat.player for seat in race.seats.all()]
        if len(racers) > 1:
            Match.objects.filter(id=race.id).update(size=len(racers))
            begin(self.time, race, racers)
            self.race = race
            for player in racers:
                self.played[player].add(race.code)
            self.play_some_cards(race)

    def seat_in_the_next_race(self, club, racers):
        race = next_race(club)
        for seat in race.seats.all():
            lobby.leave(race.id, seat.player_id, seat.number)
        for player in racers:
            admission.join(race.id, player)
        return race

    def take_turns(self):
        """Have most of the first club's members take a turn. Now and then two days pass, if nothing else is on."""
        club = Club.objects.filter(holds_tournaments=False, is_lasting=True).order_by("id").first()
        for member in members_of(club).filter(player__in=self.players).order_by("id"):
            self.stock_deals()
            if self.chance.random() < 0.8:
                with suppress(Refused):
                    take_a_turn(self.time, club, member.player, self.chance.randrange(4))
        if self.race is None and not Tournament.objects.get(id=self.tournament.id).ends_at:
            self.time.skip(self.chance.choice([0, 2 * 24 * 3600]))
        sweep()

    def take_a_membership_back(self):
        for member in Member.objects.filter(player__in=self.players).exclude(continued_by=None).order_by("id")[:1]:
            for claim in Claim.objects.filter(club=member.club, guest=member.player).order_by("id")[:1]:
                claiming.refuse(claim, claim.guest)

    def go_on_with_the_tournament(self):
        """Open the next tournament, or let some more enter and start a hole, or close the hole."""
        self.tournament = tournament = Tournament.objects.get(id=self.tournament.id)
        if tournament.finished_at:
            self.tournament = opening.hold_again(tournament, opening.Plan.of(tournament))
        elif tournament.ends_at:
            self.time.now = max(self.time.now, tournament.ends_at)
            holes.do_what_is_due()
        else:
            for player in self.chance.sample(self.players, 4):
                with suppress(Refused):
                    self.played[player].add(entrants.enter(tournament, player).match.code)
            holes.start(tournament)
            self.time.skip(3)
            for entry in entrants.entries_in(tournament).order_by("id"):
                self.play_some_cards(entry.match)

    def become(self, player, become_them):
        guests = [each for each in self.players if each.is_guest and each != player]
        if guests:
            guest = self.chance.choice(guests)
            assert become_them(client_of(guest)).status_code == 302
            self.players.remove(guest)
            self.played[player] |= self.played.pop(guest)

    def sign_in(self):
        if accounts := [each for each in self.players if not each.is_guest]:
            player = self.chance.choice(accounts)
            self.become(player, lambda client: sign_in(client, player.name))

    def move(self):
        link = link_for_another_device(client_of(player := self.anyone()))
        self.become(player, lambda client: client.post(link))

    def remove(self):
        entrants.remove(self.tournament, self.anyone().id)

    def let_in(self):
        for member in entrants.removed_from(self.tournament):
            entrants.let_back_in(self.tournament, member.player_id)

    def expel(self):
        for member in members().filter(player=self.anyone(), club__holds_tournaments=False).order_by("id")[:1]:
            managing.remove(member.club, members_of(member.club).get(is_owner=True).player, member.id)

    def hand_a_membership_over(self):
        """Have someone knock at the first club, and a member let them in as another."""
        club = Club.objects.filter(holds_tournaments=False, is_lasting=True).order_by("id").first()
        active = list(members_of(club).filter(player__is_active=True).order_by("id"))
        if len(active) > 1 and self.race is None:
            admission.knock(club, player := self.anyone(), for_another_membership=True)
            answerer, lost = self.chance.sample(active, 2)
            admission.admit(latest_in(club).id, answerer.player_id, club.knocks.get(player=player).id, lost.id)

    def leave(self):
        for member in members().filter(player=self.anyone()).order_by("id")[:1]:
            managing.leave(member.club, member.player)

    def rename(self):
        naming.rename_oneself(self.anyone(), self.chance.choice(GUESTS_NAMES))

    def block(self):
        self.players.remove(player := self.anyone())
        steps.block(player)

    def delete(self):
        self.players.remove(player := self.anyone())
        steps.delete(player)
