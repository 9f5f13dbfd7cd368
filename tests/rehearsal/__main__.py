"""`make rehearse` follows docs/hosting.md and the Dockerfile in a fresh Debian, and races through each.

It needs root, debootstrap and systemd-nspawn. The machine shares this one's network, and takes ports 80, 443 and 8000.
"""

import re
import shutil
import ssl
from contextlib import suppress
from types import SimpleNamespace

import httpx

from tests.rehearsal import dockerfile
from tests.rehearsal.debian import OWN_AUTHORITIES, PROJECT, Debian
from tests.support.deals import CLEAR, DEAL
from tests.support.programs import eventually
from tests.support.visitor import Visitor

LAST_RELEASE = "fc29290"
FOLDER = PROJECT / ".rehearsal"
HOSTING = (PROJECT / "docs/hosting.md").read_text()
CADDYS_AUTHORITY = "var/lib/caddy/.local/share/caddy/pki/authorities/local/root.crt"


def steps_with(words):
    (steps,) = [block for block in re.findall(r"```sh\n(.*?)```", HOSTING, re.DOTALL) if words in block]
    return steps


def steps_of_an_upgrade():
    return "\n".join(re.findall(r"`(.*?)`", re.search(r"^\| Debian \|.*", HOSTING, re.MULTILINE)[0]))


def visitors(url, authority=None):
    """Wait until the site answers, and give two visitors and the options of their sockets."""

    def trust_once_it_answers():
        with suppress(OSError, httpx.TransportError):
            trust = ssl.create_default_context(cafile=authority)
            return httpx.get(f"{url}/healthz", verify=trust, trust_env=False).is_success and trust

    trust, site = eventually(trust_once_it_answers, 180), SimpleNamespace(url=url, headers={"Origin": url})
    pair = [Visitor(site, name) for name in ("Ann", "Bob")]
    for each in pair:
        each.http = httpx.Client(base_url=url, headers=site.headers, verify=trust, trust_env=False, timeout=30)
    site.headers = {}
    return *pair, {"ssl": trust} if authority else {}


def race(ann, bob, options):
    bob.join(code := ann.create(deal=DEAL))
    wires = [each.connect(code, **options) for each in (ann, bob)]
    for wire in wires:
        wire.send("ready")
    for wire in wires:
        wire.until("state", phase="racing")
    wires[0].move(CLEAR)
    wires[1].stop()
    for wire in wires:
        wire.close()
    check_the_result(ann, code)
    return code


def check_the_result(ann, code):
    assert "You win by 39" in ann.get(f"/m/{code}/result/").text


def rehearse_the_recipe(debian):
    url, authority = "https://localhost", debian.root / CADDYS_AUTHORITY
    golf = steps_with("systemd-run").partition("golf doctor")[0]
    with debian.booted():
        debian.check_out(LAST_RELEASE)
        debian.run(steps_with("adduser").replace("NAME=golf.example.org", "NAME=localhost"))
        ann, bob, options = visitors(url, authority)
        first = race(ann, bob, options)
        # For localhost Caddy is its own authority, which the doctor has to trust as it would a public one.
        debian.run(f"cp /{CADDYS_AUTHORITY} /{OWN_AUTHORITIES}/caddy.crt && update-ca-certificates")
        print("Rehearsed: the recipe, with the last release.")

        debian.check_out("HEAD")
        debian.run(steps_of_an_upgrade())
        visitors(url, authority)
        check_the_result(ann, first)
        race(ann, bob, options)
        debian.run(f"{golf}golf doctor")
        print("Rehearsed: the upgrade.")

        debian.run(f"{golf}{steps_with('createdb')}")
        visitors(url, authority)
        check_the_result(ann, first)
        race(ann, bob, options)
        debian.run(f"{golf}golf doctor > /tmp/findings && grep 'Database: PostgreSQL' /tmp/findings")
        print("Rehearsed: the move to PostgreSQL.")
    with debian.booted():
        visitors(url, authority)
        check_the_result(ann, first)
        print("Rehearsed: a reboot.")


def rehearse_the_dockerfile(debian):
    with debian.booted():
        debian.check_out("HEAD")
        debian.run(dockerfile.as_a_script((PROJECT / "Dockerfile").read_text()))
        race(*visitors("http://127.0.0.1:8000"))
        print("Rehearsed: the Dockerfile's steps.")


shutil.rmtree(FOLDER, ignore_errors=True)
fresh = Debian.bootstrap(FOLDER / "recipe")
second = fresh.copy(FOLDER / "dockerfile")
rehearse_the_recipe(fresh)
rehearse_the_dockerfile(second)
shutil.rmtree(FOLDER)
