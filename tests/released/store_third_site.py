"""Store a site with the server of version 0.3.0, through its forms and sockets.

This made the folder eeb8018/, which stands for the data that hosts have, so never make it again to get a test to pass.
It runs in a checkout of that commit, as store_site.py does in its own, and writes the same files:

    PYTHONPATH=. .venv/bin/python "$OLDPWD/tests/released/store_third_site.py" "$OLDPWD/tests/released/eeb8018"

The site has all that store_site.py and store_second_site.py play, but for the damage, and what 0.3.0 added. Its push
service was on loopback. A site that opens the data does not list that service, and so sends nothing.
"""

import re
import sys
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

import store_identities as identities
import store_second_site as second
from store_club_steps import Club, guest_id, guests, play_the_daily, save_downloads
from store_site import DAY, account, beat, fill, store
from store_steps import admin_of, cookies

from tests.support.programs import eventually
from tests.support.push_service import PushService

FIRST_DAY = datetime(2026, 12, 7, 12, tzinfo=UTC)  # It is a Monday, so that all the site's days are in one week.


def club_with_a_week(site):
    """Three friends play two days' deals and two turns. Yuki has not seen the second turn's result."""
    players = wanda, xavi, yuki = account(site, "Wanda"), *guests(site, "Xavi", "Yuki")
    club, turns = Club(*players), []
    for cards in ({yuki: 2, xavi: 5, wanda: 3}, {yuki: 1, wanda: 4, xavi: 6}):
        if turns:
            site.skip(DAY)
        for player, count in cards.items():
            play_the_daily(player, count)
        hands = {player.name: club.take_a_turn(player, count) for player, count in cards.items()}
        for player in (wanda, xavi) if turns else players:
            result = player.get(f"/m/{hands[player.name]['code']}/result/", follow_redirects=True)
        turns.append({"code": result.url.path.split("/")[2], "hands": hands})
    site.judge_hands()
    # The trend has a point for each judged hand from the third on, and everyone has played five.
    eventually(lambda: all(len(each.get("/me/figures.json").json()["handicap_trend"]) == 3 for each in players), 90)
    return club, cookies(*players), turns


def facts_of_the_week(site, folder, club, browsers, turns):
    """Return what the friends see on the last day."""
    players = guests(site, *browsers)
    for player in players:
        player.http.cookies.update(browsers[player.name])
    figures = {player.name: player.get("/me/figures.json").json() for player in players}
    facts = {"turns": turns, "figures": figures, "downloads": save_downloads(folder, *players)}
    return club.facts(*players) | facts | {"cookies": browsers}


def open_turn(site, cards, yet_to_play):
    """Those in `cards` have taken that many in a turn, which waits for one more member."""
    players = guests(site, *cards, yet_to_play)
    club = Club(*players)
    hands = {player.name: club.take_a_turn(player, cards[player.name]) for player in players[:-1]}
    return club.facts(players[-1], *players[:-1]) | {"hands": hands, "yet_to_play": yet_to_play}


def turn_in_mid_hand(site):
    flo, gus = guests(site, "Flo", "Gus")
    club = Club(flo, gus)
    hands = {flo.name: club.take_a_turn(flo, 2), gus.name: club.begin_a_turn(gus, 4)}
    return club.facts(gus, flo) | {"hands": hands}


def member_who_left(site):
    owner, member = guests(site, "Ivy", "Jan")
    club = Club(owner, member, is_public=True)
    club.race_again(member, owner, asked_by=owner)
    assert member.post(f"{club.link}leave/").status_code == 302
    return club.facts(owner, member)


def members_removed_from_a_seat(site):
    """The host has freed the seats of Kit, who had raced, and of Liv, who had not."""
    owner, member, newcomer = guests(site, "Ike", "Kit", "Liv")
    club = Club(owner, member)
    club.open_the_next_lobby(owner)
    club.invite(newcomer)
    for each in (member, newcomer):
        club.free_the_seat(of=each)
    return club.facts(owner, member, newcomer)


def member_who_was_expelled(site):
    owner, member = guests(site, "Isa", "Lev")
    club = Club(owner, member)
    club.open_the_next_lobby(owner)
    club.remove(member)
    return club.facts(owner, member)


def member_who_is_only_invited(site):
    """Ned met Moe in a quick race and has pressed "Race again". Moe has played today's deal, and has not accepted."""
    strangers = host, rival = guests(site, "Ned", "Moe")
    for stranger in strangers:
        assert stranger.post("/quick/", name=stranger.name).status_code == 302
    (code,) = {stranger.wait_in_queue() for stranger in strangers}
    beat(code, host, rival)
    play_the_daily(rival, 3)
    return {"code": host.create(rival=guest_id(rival)), "cookies": cookies(*strangers)}


def member_who_waits_for_the_next_lobby(site):
    owner, friend, latecomer = guests(site, "Ola", "Per", "Rae")
    club = Club(owner, friend)
    club.invite(latecomer)
    return club.facts(owner, friend, latecomer)


def notifications_and_preferences(site, service):
    """Sue has a daily reminder and preferences, and has muted the club. Tao has notifications and nothing else."""
    sue, tao = guests(site, "Sue", "Tao")
    club = Club(sue, tao)
    key = re.search(r'data-key="([^"]+)"', sue.get("/notifications/").text)[1]
    for player in (sue, tao):
        assert player.post("/push/", **service.device().subscription).status_code == 204
    form = sue.get("/notifications/").text
    muted = re.search(r'name="muted_clubs"\s+value="(\d+)"', form)[1]
    assert sue.post("/notifications/", daily_hour=19, muted_clubs=muted).status_code == 302
    preferences = ["four-colours", "left-handed", "steady"]
    assert sue.post("/preferences/", on=" ".join(preferences)).status_code == 204
    return club.facts(sue, tao) | {"daily_hour": 19, "preferences": preferences, "public_key": key}


def fill_with_everything(service, site, folder):
    """Play what is finished first, since days pass in it, and what runs out soonest last. Return the facts."""
    with site.lent_to_a_test():  # Only these hands are judged.
        week = club_with_a_week(site)
    facts = {"club": second.club_with_a_head_start(site), "drills": second.drills(site)}
    facts |= {"reports": second.reports(site, admin_of(site)), "tournament": second.finished_tournament(site, folder)}
    site.hang_up()
    facts |= fill(site, folder)
    admin = admin_of(site)
    return facts | {
        "admin": {"name": admin.name, "cookies": cookies(admin)},
        "knocks": second.knocks(site),
        "week": facts_of_the_week(site, folder, *week),
        "left": member_who_left(site),
        "removed_from_a_seat": members_removed_from_a_seat(site),
        "expelled": member_who_was_expelled(site),
        "only_invited": member_who_is_only_invited(site),
        "next_lobby": member_who_waits_for_the_next_lobby(site),
        "choices": notifications_and_preferences(site, service),
        "shared_device": identities.shared_device(site, folder),
        "claim_awaiting_the_guest": identities.claim_that_awaits_the_guest(site),
        "claim_awaiting_the_newcomer": identities.claim_that_awaits_the_newcomer(site),
        "claim_refused": identities.claim_that_was_refused(site),
        "place_passed_on": identities.place_passed_on(site),
        "place_given_to_a_member": identities.place_given_to_a_member(site),
        "place_given": identities.place_given_to_a_newcomer(site, folder),
        "turn_with_one_hand": open_turn(site, {"Abe": 3}, "Bea"),
        "turn_with_two_hands": open_turn(site, {"Cal": 2, "Dee": 5}, "Eli"),
        "turn_in_mid_hand": turn_in_mid_hand(site),
        "tournament_in_mid_hole": second.tournament_in_mid_hole(site),
        "sign_in_links": identities.sign_in_links(site, folder, admin),
    }


if __name__ == "__main__":
    with PushService() as push_service:
        everything = partial(fill_with_everything, push_service)
        store(Path(sys.argv[1]).resolve(), everything, FIRST_DAY, GOLF_PUSH_SERVICES=push_service.origin)
