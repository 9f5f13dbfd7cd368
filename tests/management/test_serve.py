import re
import sqlite3
import subprocess
import sys
import sysconfig
import venv
from contextlib import closing
from pathlib import Path

import pytest

from golfsite.config import addresses
from tests.support.deals import CLEAR, DEAL
from tests.support.programs import eventually
from tests.support.site import Site


def test_it_says_what_it_uses(site):
    assert "Database: SQLite" in site.log
    assert "Channel layer: in-process" in site.log


def test_it_keeps_its_key_to_itself(site):
    site.visitor().create()
    assert (site.folder / "data/secret-key").stat().st_mode & 0o077 == 0


def test_it_says_that_it_is_healthy(site):
    assert site.visitor().get("/healthz").json() == {"database": True, "layer": True}


def test_a_port_in_use_gets_a_plain_message(site):
    with pytest.raises(subprocess.CalledProcessError) as failed:
        site.manage("serve", "--port", str(site.port))
    assert f"Port {site.port} is already in use" in failed.value.stderr
    assert "Traceback" not in failed.value.stderr


def test_a_second_server_on_one_folder_is_refused_without_redis(site):
    with pytest.raises(subprocess.CalledProcessError) as failed:
        site.manage("serve", "--port", "0", timeout=60)
    assert "Another server is using" in failed.value.stderr


def test_it_is_not_healthy_while_nothing_can_be_written(own_site):
    with closing(sqlite3.connect(own_site.folder / "data/golf.sqlite3", timeout=30)) as other:
        other.execute("BEGIN IMMEDIATE")
        eventually(lambda: own_site.visitor().get("/healthz").json()["database"] is False)
    eventually(lambda: own_site.visitor().get("/healthz").status_code == 200)


def test_an_unknown_host_is_told_of_the_setting(site):
    response = site.visitor().get("/", headers={"Host": "tunnel.example"})
    assert response.status_code == 400
    assert "GOLF_PUBLIC_URL" in response.text


@pytest.mark.server
def test_invite_links_use_the_public_address(new_site, tmp_path):
    with new_site(tmp_path, GOLF_PUBLIC_URL="HTTP://Golf.Example.org/") as site:
        ann = site.visitor()
        code = ann.create()
        page = ann.get(f"/m/{code}/", headers={"Host": "golf.example.org", "Cookie": ann.cookie}).text
        assert f'value="http://golf.example.org/i/{site.query("SELECT invitation FROM games_club")[0][0]}/"' in page
        assert "works only" not in page
        assert ann.connect(code, origin="http://golf.example.org").state["you"] == 0


def test_on_every_interface_the_address_given_out_is_one_that_a_phone_can_use(monkeypatch):
    monkeypatch.setattr(addresses, "network_addresses", lambda: ["192.168.1.20"])
    assert addresses.served_origins("0.0.0.0", 8000)[:2] == ["http://192.168.1.20:8000", "http://127.0.0.1:8000"]


@pytest.mark.slow
@pytest.mark.server
def test_the_wheel_serves_a_race_from_outside_the_checkout(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", tmp_path]
    subprocess.run(build, cwd=Path(__file__).parents[2], check=True, capture_output=True)
    venv.create(tmp_path / "env")
    python = tmp_path / "env/bin/python"
    install = [sys.executable, "-m", "pip", "--python", python, "install", "--no-deps", "--no-index"]
    subprocess.run([*install, *tmp_path.glob("*.whl")], check=True, capture_output=True)
    # The libraries are borrowed. A folder named in a .pth file does not bring the checkout's own link with it.
    (next(tmp_path.glob("env/lib/*/site-packages")) / "libraries.pth").write_text(sysconfig.get_path("purelib"))

    with Site(tmp_path, command=[tmp_path / "env/bin/golfsite"]) as site:
        code, ann, bob = site.race(deal=DEAL)
        ann.move(CLEAR)
        bob.stop()
        page = ann.visitor.get(f"/m/{code}/").text
        assert "win by 39" in page
        files = re.findall(r'"(/static/[^"]+)"', page)
        assert {ann.visitor.get(file).status_code for file in files} == {200}
        in_german = ann.visitor.get(f"/m/{code}/", headers={"Accept-Language": "de"}).text
        assert "Du gewinnst um 39" in in_german
        assert "Ablage: %(card)s" in in_german


@pytest.mark.server
def test_the_demo_fills_a_separate_site_with_races(tmp_path):
    demo = Site(tmp_path, "--races", "3", DATABASE_URL="postgres://127.0.0.1:1/real")
    demo.verb = "demo"
    with demo:
        eventually(lambda: "sheet tile live" in demo.visitor().get("/watch/").text)
        assert demo.visitor().get("/watch/").text.count("/replay/") == 3
        assert "Warning" not in demo.log
        assert "Bot races" in demo.visitor().get("/players/pro/").text
        assert [path.name for path in (tmp_path / "data").iterdir()] == ["demo"]


def test_a_host_account_can_be_made_before_the_site_has_ever_run(tmp_path):
    site = Site(tmp_path)
    site.manage("createsuperuser", "--username", "Host", "--noinput")
    assert site.query("SELECT name, username FROM games_player WHERE is_staff") == [("Host", "host")]


def test_the_content_policy_names_the_socket_since_safari_15_needs_that(site):
    assert (
        f"connect-src 'self' ws://127.0.0.1:{site.port}" in site.visitor().get("/").headers["content-security-policy"]
    )
