"""Each process has one hub and one writer, and background work that goes on while it serves."""

import asyncio

from games.core.protocol.table import Table
from games.infrastructure.bus import bus
from games.infrastructure.bus.notices import club_topic, match_topic, player_topic, tournament_topic
from games.live import slow_work
from games.live.audit import Audit
from games.live.club_topic import ClubTopic
from games.live.database import in_database
from games.live.hub import Hub
from games.live.lists_topic import ListsTopic, ReadLists
from games.live.match_topic import MatchTopic
from games.live.player_topic import PlayerTopic, dismiss_ended_sessions
from games.live.sweep import sweep_for_ever
from games.live.tasks import attempt, cancel_all, repeat, spawn
from games.live.tournament_topic import TournamentTopic
from games.live.writer import Writer
from games.matches import presence
from games.matches.downtime import downtime
from games.play.course import holes

SESSIONS_SECONDS = 30


class LiveProcess:
    def __init__(self) -> None:
        self.writer = Writer()
        self._hub = Hub()
        self._audit = Audit(self._hub)
        self._has_started = False

    def start(self) -> None:
        """Start the background work. Daphne has no lifespan events, so the server calls this once its loop runs."""
        if self._has_started:
            return
        self._has_started = True
        downtime.is_watching = True
        spawn(bus.run(on_error=self._audit.run_now))
        spawn(repeat(self.writer.write_batch))
        spawn(repeat(self._take_news))
        spawn(repeat(self._audit.read_stale))
        spawn(repeat(self._audit.compare))
        spawn(repeat(self._recheck_every_session, SESSIONS_SECONDS))
        spawn(repeat(slow_work.play_for_a_bot))
        spawn(in_database(holes.ask_for, 1))  # Each later course is asked for when somebody begins the one before.
        spawn(repeat(slow_work.work_ahead))
        spawn(repeat(slow_work.judge_some_hands))
        spawn(sweep_for_ever())

    def stop(self, grace_seconds: float) -> asyncio.Task[None]:
        async def wind_down() -> None:
            await asyncio.sleep(grace_seconds)
            cancel_all()
            await attempt(in_database(presence.mark_stopped, bus.name))

        return asyncio.get_running_loop().create_task(wind_down())

    def match(self, table: Table) -> MatchTopic:
        name = match_topic(table.id)
        return self._hub.topic(name, MatchTopic, lambda: MatchTopic(table, self._hub.forget, self._audit.mark_stale))

    def player(self, player_id: int) -> PlayerTopic:
        name = player_topic(player_id)
        return self._hub.topic(name, PlayerTopic, lambda: PlayerTopic(name, self._hub.forget))

    def club(self, club_id: int) -> ClubTopic:
        return self._hub.topic(club_topic(club_id), ClubTopic, lambda: ClubTopic(club_id, self._hub.forget))

    def tournament(self, contest_id: int) -> TournamentTopic:
        def make() -> TournamentTopic:
            return TournamentTopic(contest_id, self._hub.forget, self._audit.run_now)

        return self._hub.topic(tournament_topic(contest_id), TournamentTopic, make)

    def lists(self, name: str, read: ReadLists) -> ListsTopic:
        return self._hub.topic(name, ListsTopic, lambda: ListsTopic(name, read, self._hub.forget))

    async def _take_news(self) -> None:
        await self._hub.take(await bus.inbox.get())

    async def _recheck_every_session(self) -> None:
        """Close the sockets of every ended session, in case the channel layer lost the notice of a sign-out."""
        await dismiss_ended_sessions([socket for topic in self._hub.every(PlayerTopic) for socket in topic.sockets])


live = LiveProcess()
