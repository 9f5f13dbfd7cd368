"""A tournament that is run through the services, inside the test's own process."""

from games.models import Tournament
from games.players.guests import new_guest
from games.tournaments import entrants, holes, opening


class Held:
    """Its `matches` and `players` are by name."""

    def __init__(self, time, names=("Ann", "Bob", "Cy"), **plan):
        self.time, self.organiser = time, new_guest("Olga")
        self.tournament = opening.create(self.organiser, opening.Plan("Friday", **plan))
        self.link = self.tournament.club.link
        self.players, self.matches = {}, {}
        for name in names:
            self.enter(new_guest(name) if isinstance(name, str) else name)

    def enter(self, player):
        self.players[player.name] = player
        self.matches[player.name] = entrants.enter(self.tournament, player).match

    def deal(self):
        holes.start(self.tournament)
        self.time.now = Tournament.objects.get(id=self.tournament.id).started_at

    def run_out_the_clock(self):
        self.time.skip(self.tournament.seconds)
        holes.do_what_is_due()
