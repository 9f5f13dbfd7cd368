"""A tournament that is run through the services, inside the test's own process."""

from django.test import Client

from games.models import Tournament
from games.people.players.guests import new_guest
from games.play.tournaments import entrants, holes, opening
from tests.support.addresses import client_of
from tests.support.clubs import play_cards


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

    def play(self, **cards):
        """Have each of those named play so many cards of the open hole."""
        for name, count in cards.items():
            play_cards(self.matches[name], self.players[name], count)

    def play_a_hole(self, **cards):
        self.deal()
        self.play(**cards)
        self.run_out_the_clock()

    def hold_again(self):
        self.tournament = opening.hold_again(self.tournament, opening.Plan.of(self.tournament))

    def rows(self, *columns, number=""):
        """Return these columns of each row of standings.json."""
        rows = Client().get(f"{self.link}{number and f'{number}/'}standings.json").json()["rows"]
        return [tuple(row[column] for column in columns) for row in rows]

    def season(self):
        page = client_of(self.organiser).get(self.tournament.club.get_absolute_url())
        return [(row.name, row.points, row.wins) for row in page.context["season"]]

    def run_out_the_clock(self):
        self.time.skip(self.tournament.seconds)
        holes.do_what_is_due()
