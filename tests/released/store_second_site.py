"""Store a site with the server of version 0.2.0, through its forms and sockets.

This made the folder fc29290/, which stands for the data that admins have, so never make it again to get a test to pass.
It runs in a checkout of that commit, as store_site.py does in its own, and writes the same files:

    PYTHONPATH=. .venv/bin/python "$OLDPWD/tests/released/store_second_site.py" "$OLDPWD/tests/released/fc29290"

The site has every kind of game that store_site.py plays, all that 0.2.0 added, and the damage of store_damage.py.
"""

import re
import sys
from datetime import UTC, datetime
from pathlib import Path

import store_damage
from store_site import account, beat, download, fill, open_race, play_cards, store
from store_steps import Tournament, admin_of, cookies, player_id, race_again

FIRST_DAY = datetime(2026, 9, 1, 12, tzinfo=UTC)


def club_with_a_head_start(site):
    hana, ivo = site.visitor("Hana"), site.visitor("Ivo")
    codes = [open_race(hana, ivo, head_start="on", private="on")]
    beat(codes[0], hana, ivo)
    codes.append(race_again(codes[-1], hana, ivo))
    state = hana.connect(codes[-1]).state
    assert hana.post(f"/clubs/{codes[0]}/name/", name="Kitchen table").status_code == 302
    return {
        "codes": codes,
        "name": "Kitchen table",
        "wins": {"Hana": 2, "Ivo": 0},
        "head_start_in_the_last_race": {seat["name"]: seat["head_start"] for seat in state["seats"]},
        "head_start_in_the_next_race": {"Hana": 0, "Ivo": 2},
        "cookies": cookies(hana, ivo),
    }


def knocks(site):
    """At one club, someone has been turned away and someone is still waiting."""
    jon, kim, waiting, declined = map(site.visitor, ("Jon", "Kim", "Lena", "Moritz"))
    code = open_race(jon, kim)
    beat(code, jon, kim)
    for caller in (waiting, declined):
        assert caller.post(f"/m/{code}/knock/", name=caller.name).status_code == 302
    wire = jon.connect(code)
    wire.send("decline", knock=next(knock["id"] for knock in wire.state["knocks"] if knock["name"] == declined.name))
    wire.until("state", lambda state: len(state["knocks"]) == 1)
    everyone = cookies(jon, kim, waiting, declined)
    return {"code": code, "owner": jon.name, "waiting": waiting.name, "declined": declined.name, "cookies": everyone}


def drills(site):
    """One drill has been missed, so it is due again."""
    nora = account(site, "Nora")
    page = nora.get("/train/").text
    key = re.search(r'name="key" value="([^"]+)"', page)[1]
    wrong_move = re.search(r'"(\w)": \{"is_right": false', page)[1]
    assert nora.post("/train/answer/", key=key, move=wrong_move).status_code == 204
    return {"player": nora.name, "missed": key, "cookies": cookies(nora)}


def reports(site, admin):
    """One name has been reported twice, and the admin has renamed another."""
    reported, renamed = account(site, "Grumpy"), account(site, "Meanie")
    for reporter in (site.visitor(), site.visitor()):
        assert reporter.post("/players/grumpy/report/", player=player_id(reported)).status_code == 302
    change = admin.post(f"/admin/games/player/{player_id(renamed)}/change/", name="Milder", is_active="on")
    assert change.status_code == 302
    return {"reported": {"name": reported.name, "times": 2}, "renamed": {"from": renamed.name, "to": "Milder"}}


def finished_tournament(site, folder):
    organiser, *entrants = olga, pia, quinn, rui = [site.visitor(name) for name in ("Olga", "Pia", "Quinn", "Rui")]
    tournament = Tournament(organiser, "Spring cup", entrants, holes=2)
    tournament.play_hole({pia: 6, quinn: 4, rui: 1})
    tournament.play_hole({pia: 3, quinn: 4, rui: 2})
    (folder / "games-of-an-entrant.json").write_bytes(download(rui).content)
    facts = tournament.facts() | {"cookies": cookies(olga, *entrants), "results_csv": tournament.results_csv()}
    return facts | {"downloads": {rui.name: "games-of-an-entrant.json"}}


def tournament_in_mid_hole(site):
    """The first of its two holes has closed. In the second, one entrant has stopped and two are playing."""
    organiser, *entrants = _, tess, uma, vic = [site.visitor(name) for name in ("Sven", "Tess", "Uma", "Vic")]
    tournament = Tournament(organiser, "Autumn cup", entrants, holes=2, seconds=1800)
    tournament.play_hole({tess: 2, uma: 5, vic: 3})
    wires = tournament.start_hole()
    for entrant, count in {tess: 4, uma: 2, vic: 1}.items():
        play_cards(wires[entrant], count)
    wires[vic].stop(hole=2)
    lines = {each.name: each.connect(tournament.tables[each]).state["seats"][0]["moves"] for each in entrants}
    return tournament.facts() | {
        "cookies": cookies(organiser, *entrants),
        "lines": lines,
        "still_playing": [tess.name, uma.name],
        "totals_if_all_stop": {uma.name: 63, tess.name: 64, vic.name: 66},
    }


def fill_with_everything(site, folder):
    """Play what is finished first, since days pass in it, and what is under way last. Return the facts."""
    admin = admin_of(site)
    damage = store_damage.to_finished_games(site, admin)
    facts = {"club": club_with_a_head_start(site), "drills": drills(site), "reports": reports(site, admin)}
    facts["tournament"] = finished_tournament(site, folder)
    site.hang_up()
    facts |= fill(site, folder)
    admin = admin_of(site)
    facts |= {"knocks": knocks(site), "tournament_in_mid_hole": tournament_in_mid_hole(site)}
    facts["admin"] = {"name": admin.name, "cookies": cookies(admin)}
    return facts | {"damage": damage | store_damage.to_games_under_way(site, admin)}


if __name__ == "__main__":
    store(Path(sys.argv[1]).resolve(), fill_with_everything, FIRST_DAY)
