"""Tournaments, inside the test's own process and on a real site."""

from games.models import Tournament
from games.players.guests import new_guest
from games.rules.deal import Deal
from games.rules.position import Position
from games.rules.rule import Rule
from games.tournaments import entrants, holes, opening


class Held:
    """Its `matches` and `players` are by name."""

    def __init__(self, time, names=("Ann", "Bob", "Cy"), **plan):
        self.time, self.organiser = time, new_guest("Olga")
        self.tournament = opening.found(self.organiser, opening.Plan("Friday", **plan))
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


def organise(site, **plan):
    """Gives the organiser and the code."""
    organiser = site.visitor("Olga")
    return organiser, organiser.follow("/t/", title="Friday", **plan)


def opening_of(site, code, hole):
    """Straight from the database, since no socket is told the stock."""
    contest = f"SELECT contest_id FROM games_tournament t JOIN games_club c ON c.id = t.club_id WHERE code = '{code}'"
    ((number,),) = site.query(f"SELECT deal FROM games_contestdeal WHERE hole = {hole} AND contest_id = ({contest})")
    return Position.opening(Deal.numbered(int(number)), Rule.STANDARD)
