"""Store a small site with a released version's own server, through its forms and sockets.

This made the folder a55c18e/, which stands for the data that hosts have, so never make it again to get a test to pass.
It runs in a checkout of that commit, with that commit's test support. From the root of the repository:

    git worktree add ../golf-released a55c18e
    cd ../golf-released
    make .venv/tools-installed
    PYTHONPATH=. .venv/bin/python "$OLDPWD/tests/released/store_site.py" "$OLDPWD/tests/released/a55c18e"

    data.zip      the data folder: the SQLite file and the secret key, which guards nothing else
    backup.zip    what `golfsite backup` wrote
    games-*.json  what two players downloaded from /accounts/games.json
    facts.json    cookies, codes, names and figures, for the tests

One thing is not as the server left it. Sessions expire by the real clock, so their expiry is put off to the year 2999.
"""

import json
import re
import sys
import tempfile
from datetime import UTC, datetime
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from tests.support.deals import CLEAR, DEAL, RUN, STUCK
from tests.support.programs import eventually
from tests.support.site import Site
from tests.support.visitor import PASSWORD

FIRST_DAY = datetime(2026, 6, 1, 12, tzinfo=UTC)  # at noon, so that no test runs into the next daily deal
DAY = 24 * 3600


def account(site, name, email=""):
    visitor = site.visitor(name)
    response = visitor.post("/accounts/signup/", username=name, password1=PASSWORD, password2=PASSWORD, email=email)
    assert response.status_code == 302, response.text
    return visitor


def sit_down(code, *visitors):
    """Gives each one's socket, once the cards are dealt."""
    wires = [visitor.connect(code) for visitor in visitors]
    if wires[0].state["phase"] != "racing":
        visitors[0].site.get_ready(wires)
    return wires


def open_race(host, friend, **terms):
    code = host.create(**terms)
    friend.join(code)
    return code


def play(wire, line):
    answer = wire.move(line, hole=wire.state["hole"])
    assert answer["type"] == "ack", answer
    return answer


def play_cards(wire, count):
    """On a secret deal: take that many cards off the columns, drawing whenever none fits."""
    state, line = wire.state, ""
    columns, waste = [list(column) for column in state["columns"]], state["waste"]
    while len(line.replace("d", "")) < count:
        fitting = [index for index, column in enumerate(columns) if column and column[-1][0] in state["fits"][waste[0]]]
        line += str(fitting[0] + 1) if fitting else "d"
        answer = play(wire, line)
        waste = columns[fitting[0]].pop() if fitting else answer["stock"][-1]


def finish(*wires):
    """End the hands that are open. Gives the state with the hole's result."""
    for wire in wires:
        wire.send("stop", hole=wire.state["hole"])
    return wires[0].until("state", lambda state: state["phase"] != "racing")


def totals(state):
    return {seat["name"]: seat["total"] for seat in state["seats"]}


def beat(code, winner, loser):
    wires = sit_down(code, winner, loser)
    play_cards(wires[0], 5)
    play_cards(wires[1], 2)
    return finish(*wires)


def download(visitor):
    """Uncompressed, since that version gzips the file in pieces, of which httpx reads only the first."""
    return visitor.get("/accounts/games.json", headers={"Accept-Encoding": "identity"})


def daily_streak(site, player):
    days = []
    for cards in (3, 4, 6):
        if days:
            site.skip(DAY)
        (wire,) = sit_down(player.follow("/daily/play/"), player)
        play_cards(wire, cards)
        score = totals(finish(wire))[player.name]
        days.append({"date": str(datetime.fromtimestamp(site.now, UTC).date()), "score": score})
        player.hang_up()
    return {"player": player.name, "streak": len(days), "days": days}


def ratings(first, second):
    for winner, loser in [(first, second), (second, first), (first, second)]:
        beat(open_race(first, second, rated="on"), winner, loser)
    return {player.name: download(player).json()["matches"][-1]["rating_after"] for player in (first, second)}


def series(first, second):
    codes = [open_race(first, second)]
    beat(codes[0], first, second)
    for winner, loser in [(second, first), (first, second)]:
        wire = first.connect(codes[-1])
        wire.send("rematch")
        codes.append(wire.until("rematch")["code"])
        beat(codes[-1], winner, loser)
    return {"codes": codes, "wins": {first.name: 2, second.name: 1}}


def round_against_a_bot(player):
    code = player.create(holes=3, bots="on", level="rookie")
    wire = player.connect(code)
    for _ in range(3):
        player.site.get_ready([wire])
        play_cards(wire, 3)
        state = finish(wire)
    return {"code": code, "totals": totals(state)}


def finished_race(winner, loser):
    code = open_race(winner, loser, deal=DEAL)
    wires = sit_down(code, winner, loser)
    winner.site.skip(40)
    play(wires[0], CLEAR)
    play(wires[1], STUCK)
    state = wires[0].until("state", phase="finished")
    return {"code": code, "totals": totals(state), "lines": {winner.name: CLEAR, loser.name: STUCK}}


def review(code, player):
    eventually(lambda: player.get(f"/m/{code}/review/").status_code == 200)
    moves = set(re.findall(r"\bMove (\d+)", player.get(f"/m/{code}/review/").text))
    assert moves
    return {"code": code, "player": player.name, "moves_remarked_on": sorted(map(int, moves))}


def challenge(code, sender, taker):
    sent = sender.follow(f"/m/{code}/challenge/")
    (wire,) = sit_down(taker.follow(f"/c/{sent}/accept/"), taker)
    play(wire, RUN)
    return {"code": sent, "sender": sender.name, "taker": taker.name, "totals": totals(finish(wire))}


def private_race(host, friend):
    code = open_race(host, friend, private="on")
    beat(code, host, friend)
    return {"code": code, "player": host.name}


def unfinished_retry(code, player):
    retry = player.follow(f"/m/{code}/retry/", at=3)
    play(player.connect(retry), CLEAR[:4])
    return {"code": retry, "player": player.name, "line": CLEAR[:4], "next_move": CLEAR[4]}


def race_in_progress(leader, rival):
    code = open_race(leader, rival, deal=DEAL, seconds=1800)
    wires = sit_down(code, leader, rival)
    leader.site.skip(20)
    play(wires[0], CLEAR[:10])
    play(wires[1], STUCK[:3])
    return {
        "code": code,
        "ends_at": round(leader.site.now + leader.connect(code).state["ends_in_ms"] / 1000),
        "lines": {leader.name: CLEAR[:10], rival.name: STUCK[:3]},
        "whole_lines": {leader.name: CLEAR, rival.name: STUCK},
        "totals": {leader.name: -4, rival.name: 34},
    }


def fill(site, folder):
    """Play every kind of game. Gives the facts."""
    zoe, obrien = account(site, "Zoë", "zoe@example.org"), account(site, "O’Brien")
    guests = ann, bob, cyril, dora, emil = [site.visitor(name) for name in ("Ann", "Bob", "Cyril", "Dora", "Эмиль")]
    facts = {"daily": daily_streak(site, zoe), "ratings": ratings(zoe, obrien), "series": series(ann, bob)}
    facts["round"] = round_against_a_bot(ann)
    facts["race"] = finished_race(ann, bob)
    code = facts["race"]["code"]
    facts["review"] = review(code, bob)
    facts["challenge"] = challenge(code, ann, cyril)
    facts["private"] = private_race(zoe, bob)
    facts["retry"] = unfinished_retry(code, ann)
    facts["in_progress"] = race_in_progress(dora, emil)
    facts["figures"] = {"player": zoe.name, "shown": {"Races": 4, "Wins": 3, "Best score": 30}}
    # Signing in may hash a password afresh, which ends its sessions. So no account is used both ways.
    facts["passwords"] = {obrien.name: PASSWORD}
    facts["cookies"] = {player.name: dict(player.http.cookies) for player in (zoe, *guests)}
    facts["downloads"] = {ann.name: "games-of-a-guest.json", zoe.name: "games-of-an-account.json"}
    for player in (ann, zoe):
        (folder / facts["downloads"][player.name]).write_bytes(download(player).content)
    return facts


def store(folder, fill=fill, first_day=FIRST_DAY, **variables):
    folder.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        site = Site(scratch, **variables)
        site.skip(first_day.timestamp() - site.now)
        with site:
            facts = fill(site, folder)
        assert "Traceback" not in site.log, site.log
        facts["stored_at"] = round(site.now)
        site.query("UPDATE django_session SET expire_date = '2999-01-01 00:00:00'")
        site.manage("backup", folder / "backup.zip")
        with ZipFile(folder / "data.zip", "w", ZIP_DEFLATED) as data:
            for name in ("golf.sqlite3", "secret-key"):
                data.write(site.folder / "data" / name, name)
    (folder / "facts.json").write_text(json.dumps(facts, ensure_ascii=False, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    store(Path(sys.argv[1]).resolve())
