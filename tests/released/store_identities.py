"""The ways to become oneself again that version 0.3.0 had, each left half-way, for store_third_site.py.

Each has players and a club of its own, so that a test can take it further without changing what another looks at.
A namesake's name is the guest's in lower case, which is the same name to the site and another key in the facts.
"""

import re

from store_club_steps import Club, answer, guest_id, guests, play_alone, save_downloads
from store_steps import cookies


def guest_with_a_game(site, name):
    guest = site.visitor(name)
    play_alone(guest, guest.create(seats=1), 3)
    return guest


def sign_in_links(site, folder, admin):
    """Nobody has used Hal's key, the link that the host made for Ida, or Joy's code for another device."""
    hal, ida, joy = (guest_with_a_game(site, name) for name in ("Hal", "Ida", "Joy"))
    key_page = hal.post("/accounts/key/").text
    admin.post("/admin/games/player/", action="give_a_link", _selected_action=guest_id(ida))
    joy.post("/accounts/move/")
    paths = {
        hal.name: re.search(r"/key/[\w-]+/", key_page)[0],
        ida.name: re.search(r"/move/\w+/", admin.get("/admin/games/player/").text)[0],
        joy.name: re.search(r"/move/\w+/", joy.get("/accounts/move/").text)[0],
    }
    return {"paths": paths, "downloads": save_downloads(folder, hal, ida, joy), "cookies": cookies(hal, ida, joy)}


def shared_device(site, folder):
    """Mira has been set aside on the tablet, and Tom is playing on it."""
    tablet = guest_with_a_game(site, "Mira")
    downloads = save_downloads(folder, tablet)
    assert tablet.post("/accounts/who/").status_code == 302
    tablet.name = "Tom"
    play_alone(tablet, tablet.create(seats=1), 2)
    return {"downloads": downloads | save_downloads(folder, tablet), "cookies": cookies(tablet)}


def place_given_to_a_newcomer(site, folder):
    """Kay owned the club, had won twice and was in mid-turn. Max has her place, has said yes and has won a race."""
    kay, lou, newcomer = guests(site, "Kay", "Lou", "Max")
    club = Club(kay, lou)
    club.race_again(kay, lou, asked_by=kay)
    club.take_a_turn(lou, 4)
    hand = club.begin_a_turn(kay, 2)
    club.give_the_place(of=kay, by=lou, to=newcomer)
    answer(newcomer, "yes")
    club.race_again(newcomer, lou, asked_by=lou)
    return club.facts(newcomer, kay, lou) | {"hand": hand, "downloads": save_downloads(folder, kay, newcomer)}


def place_passed_on(site):
    """Nia owned the club and had won once. Oz was given her place and won once, and now Pam has it."""
    nia, ray, oz, pam = guests(site, "Nia", "Ray", "Oz", "Pam")
    club = Club(nia, ray)
    club.give_the_place(of=nia, by=ray, to=oz)
    club.race_again(oz, ray, asked_by=ray)
    club.give_the_place(of=oz, by=ray, to=pam)
    return club.facts(pam, nia, ray, oz)


def place_given_to_a_member(site):
    """Sal owned the club and won its first race. Sally won the second, which both were in, and has both places."""
    sal, ted, sally = guests(site, "Sal", "Ted", "Sally")
    club = Club(sal, ted)
    club.invite(sally)
    club.race_again(sally, ted, sal, asked_by=ted)
    club.give_the_place(of=sal, by=ted, to=sally)
    return club.facts(sally, sal, ted)


def club_with_a_namesake(site, name, friends_name):
    guest, friend, namesake = guests(site, name, friends_name, name.lower())
    club = Club(guest, friend)
    club.invite(namesake)
    return club, guest, friend, namesake


def claim_that_awaits_the_guest(site):
    """The second Finn has said yes and has played a turn, which Una has not. The first Finn has not answered."""
    club, guest, friend, namesake = club_with_a_namesake(site, "Finn", "Una")
    answer(namesake, "yes")
    hand = club.take_a_turn(namesake, 4)
    return club.facts(friend, guest, namesake) | {"hand": hand}


def claim_that_awaits_the_newcomer(site):
    club, guest, friend, namesake = club_with_a_namesake(site, "Gil", "Val")
    return club.facts(friend, guest, namesake)


def claim_that_was_refused(site):
    """The second Hugo said yes and the first said no, which the second has not read."""
    club, guest, friend, namesake = club_with_a_namesake(site, "Hugo", "Wes")
    answer(namesake, "yes")
    answer(guest, "no")
    return club.facts(friend, guest, namesake)
