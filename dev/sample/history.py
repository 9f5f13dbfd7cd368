"""Decide who plays what on each day. Ann gets better as the months go by."""

import random
from collections.abc import Iterable
from datetime import UTC

from dev.accounts import FRIENDS, HOST, PASSWORD, YOU
from dev.sample.playing import PastClock, play_out
from games.core import clock
from games.core.solver.bots import Level
from games.core.solver.judge import judge_all
from games.features.course import services as course
from games.features.daily.services import play_the_daily
from games.lifecycle.naming import sign_up
from games.matches import judging
from games.matches.bots import bot
from games.matches.opening import create_match
from games.matches.terms import Terms
from games.matches.ways import BOTS, PRACTICE
from games.models import Club, Match, Player
from games.people.players.guests import new_guest
from games.play.careers import ranks
from games.play.clubs import admission, managing
from games.play.clubs.rematch import current_race
from games.play.course.progress import current_progress
from games.play.turns import closing, playing

DAYS = 91
HOUR = 1 / 24
HOLES_PLAYED = {YOU: 13, FRIENDS[0]: 15, FRIENDS[1]: 11}  # Each has played one a day lately.


def make_history() -> None:
    history = History()
    for days_ago in range(DAYS, 0, -1):
        history.live_a_day(days_ago)
    history.leave_turns_open()
    while hands := judging.unjudged():
        judging.record(dict(zip(hands, judge_all(list(hands.values())), strict=True)))
    while due := ranks.due():
        for player_id in due:
            ranks.refresh(player_id)


class History:
    def __init__(self) -> None:
        self.time, self.chance = PastClock(), random.Random(1)
        self.time.go_to(DAYS + HOUR)
        self.you = sign_up(None, YOU, PASSWORD)
        self.friends = [sign_up(None, name, PASSWORD) for name in FRIENDS]
        self.guest = new_guest("Grandpa Joe")
        Player.objects.filter(id=sign_up(None, HOST, PASSWORD).id).update(is_staff=True)
        self.club = self._found_the_club()

    @property
    def members(self) -> list[Player]:
        return [self.you, *self.friends, self.guest]

    def live_a_day(self, days_ago: int) -> None:
        """Play a day's games. The last of them is yesterday's, so that today's deal is still to play."""
        self.time.go_to(days_ago)
        if days_ago <= 6 or days_ago % 9 == 0:
            for player in [self.you, *self.chance.sample(self.friends, 2)]:
                self._play(play_the_daily(player, UTC), [player])
        if days_ago % 4 == 0:
            self._play(create_match(Terms(PRACTICE, seats=1), self.you), [self.you])
        for player in self.members:
            if days_ago <= HOLES_PLAYED.get(player.name, 0):
                self._play_the_next_hole(player)
        if days_ago % 10 == 1:
            rival = bot(self.chance.choice([Level.ROOKIE, Level.REGULAR]))
            self._play(create_match(Terms(BOTS), self.you, rival), [self.you])
        if days_ago % 14 == 2:
            self._play(current_race(self.club, self.you.id), self.members)
        if days_ago % 14 == 5 or days_ago == 3:
            self._take_turns(self.chance.sample(self.members, len(self.members)))

    def leave_turns_open(self) -> None:
        """Leave one turn that waits for others after Ann has played it, and one that waits for her."""
        self.time.go_to(5 * HOUR)
        self._take_turns([self.you, self.friends[0], self.friends[1]])
        self.time.go_to(2 * HOUR)
        self._take_turns([self.friends[0]])

    def _found_the_club(self) -> Club:
        match = create_match(Terms(seats=len(self.members)), self.you)
        assert match.club is not None
        for friend in self.members[1:]:
            admission.join_by_invitation(match.club, friend)
        managing.rename(match.club, self.you, "Tuesday Tee-Off")
        self._play(match, self.members)
        return match.club

    def _play_the_next_hole(self, player: Player) -> None:
        player.refresh_from_db()
        progress = current_progress(player)
        self._play(course.play(player, progress.course.number, progress.next_hole or 1), [player])

    def _take_turns(self, players: Iterable[Player]) -> None:
        for player in players:
            self._play(playing.play(self.club, player), [player])
            closing.close_what_is_due(self.club)

    def _play(self, match: Match, players: Iterable[Player]) -> None:
        play_out(match, {player: self._level_of(player) for player in players}, self.time, self.chance)

    def _level_of(self, player: Player) -> Level:
        progress = 1 - (self.time.present - self.time.moment) / (DAYS * clock.DAY_MS)
        plays_well = self.chance.random() < (progress if player == self.you else 0.5)
        return Level.REGULAR if plays_well else Level.ROOKIE
