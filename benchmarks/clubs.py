"""Measure how long a club's page and a member's home page take to load as the club's races and turns pile up."""

import time

from benchmarks import report
from benchmarks.archive import Archive
from benchmarks.pages import DATABASES, compared, milliseconds, two_sites

FEW, MANY = 100, 10_000
CLUBS = {"Two friends": (2, 2), "500 members, 8 to a race": (500, 8)}
APART_MS = 120_000  # between one race and the next; short, so that all of them are recent


def stored_club(archive, reader_id, members, seats, races, *, by_turns):
    """Add a club with its members and finished races to the archive, and return its code. Its first race is live."""
    club, code = archive.club()
    players = [reader_id, *(archive.player(f"Member {number}") for number in range(members - 1))]
    member_ids = {player: archive.member(club, player, is_owner=player == reader_id) for player in players}
    for number in range(races):
        racers, ago_ms = archive.chance.sample(players, seats), (races - number) * APART_MS
        if by_turns and number:
            archive.turn(racers, ago_ms, member_ids, club)
        else:
            archive.match(racers, ago_ms, member_ids, club_id=club, rated=False, **({} if number else {"code": code}))
    return code


def seconds_until_counted(site):
    start = time.perf_counter()
    while site.query("SELECT id FROM games_club WHERE recount_ticket IS NOT NULL"):
        time.sleep(0.1)
    return time.perf_counter() - start


def measure(database, name, size, *, by_turns):
    """Return the rows for one kind of club."""
    with two_sites(database) as (large, small):
        readers = []
        for site, races in ((large, MANY), (small, FEW)):
            archive, reader = Archive(site), site.visitor("Reader")
            reader.create()
            code, one_racer, _ = site.race()
            one_racer.visitor.get(f"/clubs/{code}/")  # No figure then includes the loading of templates.
            ((reader_id,),) = site.query("SELECT id FROM games_player WHERE name = 'Reader'")
            readers.append((reader, stored_club(archive, reader_id, *size, races, by_turns=by_turns)))
            archive.store()
        first = milliseconds(*((reader, f"/clubs/{code}/") for reader, code in readers[::-1]), loads=1)[::-1]
        kind, recount = "Turns" if by_turns else "Live", seconds_until_counted(large)
        rows = [[name, kind, "Club, first load", *compared(*first), f"{recount:.1f} s"]]
        if by_turns:
            for reader, code in readers:  # Each then has a turn open, as a club that takes turns does.
                wire = reader.connect(reader.follow(f"/m/{code}/turn/"))
                reader.site.get_ready([wire])
                wire.stop()
        for page, path in (("Club", "/clubs/{}/"), ("Home", "/")):
            times = milliseconds(*((reader, path.format(code)) for reader, code in readers))
            rows.append([name, kind, page, *compared(*times), ""])
        return rows


def main():
    heads = ["Club", "Races", "Page", f"{MANY:,}", f"{FEW}", "Ratio", f"Until all {MANY:,} are counted"]
    for database in DATABASES:
        rows = []
        for by_turns in (False, True):
            for name, size in CLUBS.items():
                rows += measure(database, name, size, by_turns=by_turns)
        report.table(f"A club's pages on {database}", heads, rows)
