"""Measure how long a club's page takes to load as its races pile up."""

import tempfile

from benchmarks import report
from benchmarks.archive import Archive
from benchmarks.pages import milliseconds
from tests.support.site import Site

FEW, MANY = 100, 10_000
CLUBS = {"Two friends": (2, 2), "500 members, 8 to a race": (500, 8)}
APART_MS = 120_000  # between one race and the next; short, so that all of them are recent


def stored_club(archive, name, reader_id, members, seats, races):
    """Add a club with its members and finished races to the archive, and give the path of its page."""
    club, code = archive.club()
    players = [reader_id, *(archive.player(f"{name} {races} {number}") for number in range(members - 1))]
    member_ids = {player: archive.member(club, player, is_owner=player == reader_id) for player in players}
    for number in range(races):
        racers = archive.chance.sample(players, seats)
        archive.match(racers, ago_ms=(races - number) * APART_MS, members=member_ids, club_id=club)
    return f"/clubs/{code}/"


def main():
    with tempfile.TemporaryDirectory() as folder, Site(folder) as site:
        archive, reader = Archive(site), site.visitor("Reader")
        reader.create()
        ((reader_id,),) = site.query("SELECT id FROM games_player WHERE name = 'Reader'")
        paths = {
            name: [stored_club(archive, name, reader_id, *size, races) for races in (MANY, FEW)]
            for name, size in CLUBS.items()
        }
        archive.store()
        rows = []
        for name, (many, few) in paths.items():
            reader.get(few).raise_for_status()
            (recount,) = milliseconds((reader, many), loads=1)
            ours, baseline = milliseconds((reader, many), (reader, few))
            rows.append([name, f"{ours:.0f} ms", f"{baseline:.0f} ms", f"{ours / baseline:.1f}×", f"{recount:,.0f} ms"])
    heads = ["Club", f"{MANY:,} races", f"{FEW} races", "Ratio", f"Counting all {MANY:,} afresh"]
    report.table("A club's page", heads, rows)
