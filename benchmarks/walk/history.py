"""Give a site so many days of history through its own services. The days between the first and the last are copies."""

import random
from datetime import UTC

from django.db import connection

from benchmarks.walk.copying import PlayedDay, last_keys
from dev.sample.playing import NEVER_MS, PastClock
from games.core import clock
from games.core.course.stars import HOLES
from games.core.solver.bots import Level
from games.core.solver.judge import judge_all
from games.features.challenges import services as challenges
from games.features.course import services as course
from games.features.daily.services import play_the_daily
from games.matches import judging, lobby, presence
from games.matches.bots import bot
from games.matches.changes import catch_up
from games.matches.opening import create_match
from games.matches.tables import read_table
from games.matches.terms import Terms
from games.matches.ways import BOTS, PRACTICE
from games.models import CourseHole, Hand, Player, Reply, Seat
from games.people.players.guests import new_guest
from games.play.careers import ranks
from games.play.clubs import admission
from games.play.clubs.rematch import current_race
from games.play.tournaments import entrants, holes, opening
from games.play.turns import closing, playing
from tests.support.clubs import recount_the_clubs
from tests.support.deals import random_line
from tests.support.matches import account, arrive, move, work_for_bots

MEMBERS, SEATS, AT_A_TURN, AT_THE_DAILY, ENTRANTS, NEWCOMERS = 500, 8, 20, 40, 20, 4
HANDS_ALONE, RACES_WITH_THE_RIVAL, RACES_IN_THE_CLUB = 12, 8, 3
DAYS_TO_A_HOLE = 10 / 3
THINKING_MS = 20_000


class History:
    """The veteran plays 25 hands a day, alone and in a club of two. The member owns a club of 500."""

    def __init__(self, days):
        self.time, self.chance = PastClock(), random.Random(1)
        self.today = clock.day_of(self.time.present, UTC)
        self._go_to_the_start_of(self.today - days - 3)
        self.veteran, self.rival, self.member, self.host = map(account, ("Veteran", "Rival", "Member", "Host"))
        Player.objects.filter(id=self.host.id).update(is_staff=True)
        self.crowd = [(new_guest if number % 2 else account)(f"Player {number}") for number in range(MEMBERS - 1)]
        self.bots = [bot(level) for level in Level]
        self.pair = self.found_a_club(self.veteran, [self.rival], rated=True)
        self.club = self.found_a_club(self.member, self.crowd)
        self.tournament = opening.create(self.veteran, opening.Plan("Lunch", holes=1))
        self._hold_the_tournament()
        for player in (self.veteran, self.member, *self.crowd[:3]):
            self._play_the_course(player, round(days / DAYS_TO_A_HOLE))
        self._catch_up()

        before = last_keys()
        self._live(self.today - days)
        PlayedDay(before).repeat(days - 2)
        self._analyse()
        self._live(self.today - 1)
        self.time.moment = self.time.present - THINKING_MS
        self._play_the_daily()

    def found_a_club(self, owner, friends, **terms):
        match = create_match(Terms(seats=min(SEATS, 1 + len(friends)), **terms), owner)
        for friend in friends[: SEATS - 1]:
            admission.join_by_invitation(match.club, friend)
        self.play(match, [owner, *friends[: SEATS - 1]])
        for friend in friends[SEATS - 1 :]:
            admission.join_by_invitation(match.club, friend)
        match.club.refresh_from_db()
        return match.club

    def play(self, match, players, line=None):
        """Have these players play a match to its end, and return it."""
        work_for_bots()
        arrive(match)
        for player in players:
            lobby.ready(match.id, player.id)
        self.time.moment = max(self.time.moment, read_table(match.id).hole.starts_at) + THINKING_MS
        for player in players:
            self._play_a_hand(match, player, line)
        if read_table(match.id).finished_at is None:
            self.time.moment += NEVER_MS
            catch_up(match.id)
        presence.report(match.id, "tests", None)
        return match

    def finish(self):
        self.time.moment = self.time.present
        self._catch_up()
        self._analyse()

    def _play_a_hand(self, match, player, line=None):
        position = read_table(match.id).own_seat(player.id).hand.position
        move(match, player, line or random_line(position, self.chance))

    def _live(self, day):
        self._go_to_the_start_of(day)
        self._play_the_daily()
        for _ in range(HANDS_ALONE):
            self.alone = self.play(create_match(Terms(PRACTICE, seats=1), self.veteran), [self.veteran])
        self.challenge = challenges.send(Hand.objects.get(seat__match=self.alone).id)
        self.play(challenges.accept(self.challenge, self.member), [self.member])
        self.play(create_match(Terms(BOTS), self.veteran, self.bots[0]), [self.veteran])
        self.play(course.play(self.veteran, 1, 1), [self.veteran])
        for _ in range(RACES_WITH_THE_RIVAL):
            self.play(current_race(self.pair, self.veteran.id), [self.veteran, self.rival])
        for _ in range(RACES_IN_THE_CLUB):
            self.play(current_race(self.club, self.member.id), [self.member, *self.crowd[: SEATS - 1]])
        for number in range(NEWCOMERS):
            newcomer, friend = new_guest(f"Newcomer {number}"), new_guest(f"Friend {number}")
            self.found_a_club(newcomer, [friend])
            self.play(course.play(newcomer, 1, 1), [newcomer])
        latest = self.tournament.club.tournaments.latest("number")
        self.tournament = opening.hold_again(latest, opening.Plan.of(latest))
        self._hold_the_tournament()
        self.take_turns(self.pair, [self.veteran, self.rival])
        self.take_turns(self.club, [self.member, *self.crowd[: AT_A_TURN - 1]])
        self.time.moment += closing.LAPSES_AFTER_MS
        self._catch_up()
        Seat.objects.filter(is_unseen=True).update(is_unseen=False)
        Reply.objects.update(seen=True)

    def take_turns(self, club, players):
        return [self._at_one_moment(playing.play(club, player), player) for player in players]

    def _play_the_daily(self):
        for player in (self.veteran, self.rival, self.member, *self.crowd[:AT_THE_DAILY]):
            self._at_one_moment(play_the_daily(player, UTC), player)

    def _at_one_moment(self, match, player):
        """Play a match and put the clock back, so that many can play at the same time of day."""
        moment = self.time.moment
        self.play(match, [player])
        self.time.moment = moment
        return match

    def _play_the_course(self, player, count):
        """Clear so many holes, each at the first try."""
        for index in range(count):
            number, hole = index // HOLES + 1, index % HOLES + 1
            player.refresh_from_db()
            match = course.play(player, number, hole)
            moment = self.time.moment
            self.play(match, [player], CourseHole.objects.get(course=number, number=hole).proofs[1])
            self.time.moment = moment + THINKING_MS

    def _hold_the_tournament(self):
        players = [self.veteran, self.member, *self.crowd[: ENTRANTS - 2]]
        entries = [entrants.enter(self.tournament, player) for player in players]
        holes.start(self.tournament)
        self.tournament.refresh_from_db()
        self.time.moment = self.tournament.started_at + THINKING_MS
        for entry in entries:
            self._play_a_hand(entry.match, entry.player)
        holes.do_what_is_due()
        self.tournament.refresh_from_db()

    def _catch_up(self):
        """Do what a running site does in the background."""
        for club in closing.clubs_with_turns_due():
            closing.close_what_is_due(club)
        while hands := judging.unjudged():
            judging.record(dict(zip(hands, judge_all(list(hands.values())), strict=True)))
        while due := ranks.due():
            for player_id in due:
                ranks.refresh(player_id)
        recount_the_clubs()

    def _go_to_the_start_of(self, day):
        self.time.moment = day * clock.DAY_MS

    def _analyse(self):
        """Do what PostgreSQL's autovacuum would have done while the history grew."""
        if connection.vendor == "postgresql":
            with connection.cursor() as cursor:
                cursor.execute("VACUUM ANALYZE")
