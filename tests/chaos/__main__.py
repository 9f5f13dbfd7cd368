"""`make chaos`, or `make chaos SEED=7`."""

import sys
import tempfile

from tests.chaos.storm import storm

MATCHES = 200

seed = int(sys.argv[1]) if sys.argv[1:] else 1
with (
    tempfile.TemporaryDirectory() as folder,
    storm(folder, MATCHES, seed, outage_seconds=6, say=print, true_clock=True) as weather,
):
    complaints = weather.verdict()
    moves = sum(len(racer.acknowledged) for racer in weather.racers.values())
    breaks = sum(len(racer.breaks) for racer in weather.racers.values())
    print(f"Seed {seed}: {MATCHES} races, turns, a tournament: {moves} moves acknowledged, {breaks} sockets broken.")
    print(*complaints[:20], f"{len(complaints)} complaints.", sep="\n")
    sys.exit(bool(complaints))
