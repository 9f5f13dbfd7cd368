"""A forgotten password is mended with no mail, and the pages on the way are accessible."""

import re
import secrets

import pytest

from tests.support.visitor import PASSWORD

pytestmark = pytest.mark.slow


def sign_in(who, typed, password):
    who.page.goto("/accounts/login/")
    who.page.get_by_label("Name or e-mail").fill(typed)
    who.page.get_by_label("Password", exact=True).fill(password)
    with who.page.expect_navigation():
        who.page.keyboard.press("Enter")


def test_she_asks_the_host_and_then_signs_in_by_her_address(site, person):
    address = f"{secrets.token_hex(4)}@example.org"
    name, host_name = f"Ann {secrets.token_hex(3)}", site.visitor("Hal").sign_up()
    site.visitor().post("/accounts/signup/", username=name, email=address, password1=PASSWORD, password2=PASSWORD)
    site.query(f"UPDATE games_player SET is_staff = true WHERE name = '{host_name}'")
    ann, host = person(site), person(site)

    sign_in(ann, address, "a wrong guess")
    ann.sees("Those match no account")
    ann.finds_it_accessible_in_every_look()
    ann.press("I forgot my password")
    ann.sees("Ask this site’s host")
    ann.finds_it_accessible_in_every_look()

    sign_in(host, host_name, PASSWORD)
    host.page.goto(f"/admin/games/player/?q={address}")
    host.page.locator(".action-select").check()
    host.page.locator("[name=action]").select_option("give_a_link")
    host.page.get_by_role("button", name="Go").click()
    link = re.search(r"http\S+", host.page.locator(".messagelist").inner_text())[0]
    host.finds_it_accessible_in_every_look()

    ann.page.goto(link)
    ann.page.get_by_label("New password").fill("short chip shot")
    ann.page.get_by_label("Password again").fill("short chip shot")
    ann.press("Set it")
    ann.sees("Welcome back")
    sign_in(ann, address.upper(), "short chip shot")
    ann.page.goto("/accounts/")
    ann.sees(name)
