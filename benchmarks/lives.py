"""Measure how long moves wait while somebody with a long history is renamed, signs in, and deletes their account."""

import asyncio
import time

from benchmarks import report, servers
from benchmarks.archive import Archive
from benchmarks.racers import race
from tests.support.programs import eventually
from tests.support.visitor import PASSWORD, Visitor

HANDS, CLUBS = 10_000, 300
MATCHES, RATE = 20, 200


def old_hand(site):
    """Return a guest who is in many clubs of two, and has played half of their hands alone."""
    (guest := site.visitor("Old Hand")).create()
    ((player,),) = site.query("SELECT id FROM games_player WHERE name = 'Old Hand'")
    archive, clubs = Archive(site), []
    for number in range(CLUBS):
        (club, _), friend = archive.club(), archive.player(f"Friend {number}")
        clubs.append((club, {each: archive.member(club, each, each == player) for each in (player, friend)}))
    for number in range(HANDS // 2):
        (club, members), ago_ms = clubs[number % CLUBS], (HANDS - 2 * number) * 60_000
        archive.match(list(members), ago_ms, members, club_id=club, rated=False)
        archive.match([player], ago_ms - 60_000, kind="practice", scope="practice")
    archive.store()
    return guest


def beside(golf, step, seed):
    """Take a step a second into some races. Return the seconds that it took, and the moves' waits."""

    def take_the_step():
        time.sleep(1)
        start = time.perf_counter()
        assert step is None or step().status_code == 302
        return time.perf_counter() - start

    async def run():
        steps = []

        async def begin(_):
            steps.append(asyncio.create_task(asyncio.to_thread(take_the_step)))

        waits = (await race(golf, MATCHES, RATE, seed, begin)).waits
        return await steps[0], waits

    golf.wait_until_idle()
    return asyncio.run(run())


def measure(stores):
    with servers.golf(stores) as golf:
        site = golf.site
        account, guest = site.visitor().sign_up(), old_hand(site)
        player = Visitor(site, "Old Hand")  # The site hangs up on its own visitors whenever it seats a race.
        player.http.cookies = guest.http.cookies
        steps = {
            "Nothing": None,
            "A rename": lambda: player.post("/accounts/edit/", name="Older Hand"),
            "A sign-in": lambda: player.post("/accounts/login/", username=account, password=PASSWORD),
            "A deletion": lambda: player.post("/accounts/delete/", password=PASSWORD),
        }
        runs = {name: beside(golf, step, seed) for seed, (name, step) in enumerate(steps.items())}
        eventually(lambda: not site.query("SELECT id FROM games_match WHERE kind = 'practice'"), 300)
        player.close()
    quiet = report.percentile(runs["Nothing"][1], 99)
    return [
        [
            name,
            f"{took:.2f} s",
            f"{1000 * report.percentile(waits, 99):.0f} ms",
            f"{1000 * max(waits):.0f} ms",
            f"{max(waits) / quiet:.1f}×",
        ]
        for name, (took, waits) in runs.items()
    ]


def main():
    head = ["Beside", "It takes", "Ack, p99", "Worst", "Worst ÷ the quiet p99"]
    for stores in (servers.SQLITE, servers.POSTGRES):
        report.table(f"Moves beside a player of {HANDS:,} hands in {CLUBS} clubs, on {stores}", head, measure(stores))
