"""No page waits for this slow work: bots' lines, hints, the stock of deals, the course's holes, and judging hands."""

import asyncio
from contextlib import suppress

from games.core.course.laying_out import lay_out
from games.core.protocol.outbound import Advice
from games.core.protocol.table import Seat
from games.core.solver import dealer
from games.core.solver.bots import play
from games.core.solver.honest import Effort, advise
from games.core.solver.judge import judge_all
from games.core.solver.view import View
from games.infrastructure.bus import bus
from games.infrastructure.jobs import BACKGROUND, BOTS, INTERACTIVE, JUDGING
from games.live.careers import rank_those_due
from games.live.database import in_database
from games.matches import bots, deals, judging
from games.play.course import holes

IDLE_SECONDS = 2


async def play_for_a_bot() -> None:
    bus.bots_wanted.clear()
    if task := await in_database(bots.claim):
        line, times = await BOTS.run_async(play, *task)
        await in_database(bots.record, task.hand_id, line, times)
    else:
        with suppress(TimeoutError):
            await asyncio.wait_for(bus.bots_wanted.wait(), IDLE_SECONDS)


async def work_ahead() -> None:
    """Lay out a hole and stock a deal, where either is wanted. Reviews share their queue, and come first."""
    if BACKGROUND.waiting or not any([await _lay_out_a_hole(), await _stock_a_deal()]):
        await asyncio.sleep(IDLE_SECONDS)


async def _lay_out_a_hole() -> bool:
    if hole := await in_database(holes.claim):
        await in_database(holes.store, hole, await BACKGROUND.run_async(lay_out, holes.plan_of(hole)))
    return hole is not None


async def _stock_a_deal() -> bool:
    if wanted := await in_database(deals.most_wanted):
        await in_database(deals.stock, *wanted, await BACKGROUND.run_async(dealer.find, *wanted))
    return wanted is not None


async def judge_some_hands() -> None:
    has_a_queue_of_reviews = BACKGROUND.waiting > BACKGROUND.workers
    if not has_a_queue_of_reviews and (hands := await in_database(judging.unjudged)):
        judgements = await JUDGING.run_async(judge_all, list(hands.values()))
        await in_database(judging.record, dict(zip(hands, judgements, strict=True)))
        await rank_those_due()
    else:
        await asyncio.sleep(IDLE_SECONDS)


async def hint(seat: Seat, hole: int) -> Advice:
    advice = await INTERACTIVE.run_async(advise, View.of(seat.hand.position), Effort.PONDER)
    return Advice(hole, seat.hand.moves, advice[0])
