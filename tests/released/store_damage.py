"""The damage that version 0.2.0 does to stored data, which later migrations mend. Each kind has a club of its own.

In the facts, "before" is what was so before the damage, and "after" what 0.2.0 showed once it was done. "cookies" are
those that the browsers were left with. Every account has the password that "passwords" gives.
"""

from store_site import DAY, account, beat, open_race, play_cards
from store_steps import Tournament, cookies, player_id, race_again, sign_in

from tests.support.visitor import PASSWORD

RUDE = "Shithead"


def passwords(*accounts):
    return {each.name: PASSWORD for each in accounts}


def winner_signed_in_as_another_entrant(site):
    """The guest who won signs in as the account that came last, and the winner's entry is deleted."""
    organiser, guest, second = map(site.visitor, ("Oda", "Alma as guest", "Ben"))
    alma = account(site, "Alma")
    tournament = Tournament(organiser, "Lost winner", [alma, guest, second], holes=1)
    tournament.play_hole({guest: 6, second: 4, alma: 2})
    before = tournament.facts() | {"cookies": cookies(guest), "results_csv": tournament.results_csv()}
    sign_in(guest, alma.name)
    after = tournament.standings()
    assert len(after["rows"]) == 2
    everyone = cookies(organiser, alma, guest, second)
    return {"before": before, "after": after, "cookies": everyone, "passwords": passwords(alma)}


def leader_signed_in_as_another_entrant(site):
    """In the second of two holes, the guest who leads signs in as the account that is last."""
    organiser, guest, second = map(site.visitor, ("Otto", "Edda as guest", "Falk"))
    edda = account(site, "Edda")
    tournament = Tournament(organiser, "Lost leader", [edda, guest, second], holes=2, seconds=1800)
    tournament.play_hole({guest: 6, second: 4, edda: 2})
    play_cards(tournament.start_hole()[guest], 3)
    line = guest.connect(tournament.tables[guest]).state["seats"][0]["moves"]
    before = tournament.facts() | {"cookies": cookies(guest), "line_of_the_guest": line}
    sign_in(guest, edda.name)
    after = tournament.standings()
    assert len(after["rows"]) == 2
    everyone = cookies(organiser, edda, guest, second)
    return {"before": before, "after": after, "cookies": everyone, "passwords": passwords(edda)}


def removed_duplicate_signed_in_as_a_member(site):
    """The organiser removes Cy's duplicate, who later signs in as Cy. Cy is then refused from the next tournament."""
    organiser, duplicate, other = map(site.visitor, ("Oona", "Cy again", "Dag"))
    cy = account(site, "Cy")
    tournament = Tournament(organiser, "Duplicate", [cy, duplicate, other], holes=1)
    table = tournament.tables.pop(duplicate)
    ((entry,),) = site.query(
        f"SELECT e.id FROM games_entry e JOIN games_match m ON m.id = match_id AND code = '{table}'"
    )
    assert organiser.post(f"{tournament.link}entrants/{entry}/remove/").status_code == 302
    tournament.play_hole({cy: 5, other: 2})
    before = tournament.facts() | {"cookies": cookies(duplicate)}
    sign_in(duplicate, cy.name)
    tournament.hold_again([other])
    after = {"status_of_entering_the_next": cy.post(f"{tournament.link}join/", name=cy.name).status_code}
    assert after["status_of_entering_the_next"] == 409
    everyone = cookies(organiser, cy, duplicate, other)
    return {"before": before, "after": after, "cookies": everyone, "passwords": passwords(cy)}


def block(admin, blocked):
    assert admin.post(f"/admin/games/player/{player_id(blocked)}/change/", name=blocked.name).status_code == 302


def blocked_owner(site, admin):
    owner, member = account(site, "Gero"), site.visitor("Hedi")
    code = open_race(owner, member, private="on")
    beat(code, owner, member)
    block(admin, owner)
    everyone = cookies(owner, member)
    return {
        "code": code,
        "owner": owner.name,
        "member": member.name,
        "cookies": everyone,
        "passwords": passwords(owner),
    }


def blocked_organiser(site, admin):
    """The club's first tournament has finished, and nobody can start its second, which two have entered."""
    organiser, first, second = account(site, "Igor"), site.visitor("Jana"), site.visitor("Kurt")
    tournament = Tournament(organiser, "Frozen", [first, second], holes=1)
    tournament.play_hole({first: 4, second: 2})
    first_week = tournament.facts()
    tournament.hold_again([first, second])
    before = {"first": first_week, "second": tournament.facts()}
    block(admin, organiser)
    return {"before": before, "cookies": cookies(organiser, first, second), "passwords": passwords(organiser)}


def namesakes_in_a_club(site):
    """Two members are both called Finn. The first has won two races, and the second one."""
    first, second = site.visitor("Finn"), site.visitor("Finn")
    codes = [open_race(first, second, private="on")]
    beat(codes[0], first, second)
    codes.append(race_again(codes[-1], second, first))
    codes.append(race_again(codes[-1], first, second))
    both = {"first": cookies(first)["Finn"], "second": cookies(second)["Finn"]}
    return {"codes": codes, "wins": {"first": 2, "second": 1}, "cookies": both}


def namesakes_across_two_weeks(site):
    """Gina wins week one. In week two another Gina enters before her and wins, and a third types "Gina (2)"."""
    organiser, first, second, third, other = map(site.visitor, ("Orla", "Gina", "Gina", "Gina (2)", "Hugo"))
    tournament = Tournament(organiser, "Namesakes", [first, other], holes=1)
    tournament.play_hole({first: 5, other: 2})
    weeks = [tournament.facts()]
    site.skip(7 * DAY)
    tournament.hold_again([second, first, third, other])
    tournament.play_hole({second: 7, first: 5, third: 3, other: 1})
    namesakes = {"first": first, "second": second, "third": third}
    everyone = cookies(organiser, other) | {which: dict(each.http.cookies) for which, each in namesakes.items()}
    weeks.append(tournament.facts())
    return {"weeks": weeks, "entered_week_two": ["second", "first", "third", other.name], "cookies": everyone}


def guest_signed_in_as_their_rival(site):
    """A guest wins two of three races against an account, and then signs in as it."""
    lars, guest = account(site, "Lars"), site.visitor("Lars as guest")
    codes = [open_race(lars, guest, private="on")]
    beat(codes[0], guest, lars)
    codes.append(race_again(codes[-1], lars, guest))
    codes.append(race_again(codes[-1], guest, lars))
    before = {"wins": {guest.name: 2, lars.name: 1}, "winners": [guest.name, lars.name, guest.name]}
    before["cookies"] = cookies(guest)
    sign_in(guest, lars.name)
    return {"codes": codes, "before": before, "cookies": cookies(lars, guest), "passwords": passwords(lars)}


def flagged_entrant(site):
    organiser, flagged, other = map(site.visitor, ("Omar", RUDE, "Mona"))
    tournament = Tournament(organiser, "Hidden name", [flagged, other], holes=1)
    tournament.play_hole({flagged: 5, other: 2})
    return tournament.facts() | {"flagged": RUDE, "cookies": cookies(organiser, flagged, other)}


def flagged_rival_in_a_quick_race(site):
    flagged, stranger = site.visitor("Hurensohn"), site.visitor("Nils")
    for each in (flagged, stranger):
        assert each.post("/quick/", name=each.name).status_code == 302
    (code,) = {each.wait_in_queue() for each in (stranger, flagged)}
    beat(code, flagged, stranger)
    return {"code": code, "flagged": flagged.name, "stranger": stranger.name, "cookies": cookies(flagged, stranger)}


def wrongly_flagged_guest(site):
    """The word list of 0.2.0 takes Péter for a French word."""
    peter, rival = site.visitor("Péter"), site.visitor("Rita")
    code = open_race(peter, rival)
    beat(code, peter, rival)
    assert site.query("SELECT is_flagged FROM games_player WHERE name = 'Péter'") == [(1,)]
    return {"code": code, "name": peter.name, "cookies": cookies(peter, rival)}


def to_finished_games(site, admin):
    return {
        "namesakes_across_two_weeks": namesakes_across_two_weeks(site),
        "namesakes_in_a_club": namesakes_in_a_club(site),
        "winner_signed_in_as_another_entrant": winner_signed_in_as_another_entrant(site),
        "guest_signed_in_as_their_rival": guest_signed_in_as_their_rival(site),
        "blocked_owner": blocked_owner(site, admin),
        "flagged_entrant": flagged_entrant(site),
        "flagged_rival_in_a_quick_race": flagged_rival_in_a_quick_race(site),
        "wrongly_flagged_guest": wrongly_flagged_guest(site),
    }


def to_games_under_way(site, admin):
    return {
        "removed_duplicate_signed_in_as_a_member": removed_duplicate_signed_in_as_a_member(site),
        "blocked_organiser": blocked_organiser(site, admin),
        "leader_signed_in_as_another_entrant": leader_signed_in_as_another_entrant(site),
    }
