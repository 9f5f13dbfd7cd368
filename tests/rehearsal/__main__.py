"""`make rehearse` follows each of the host's recipes in a fresh Debian, and races through it. `ONLY` names some.

It needs root, debootstrap and systemd-nspawn. The machine shares this one's network, and takes ports 80, 443 and 8000.
"""

import re
import shutil
import sys

from tests.rehearsal import dockerfile
from tests.rehearsal.debian import OWN_AUTHORITIES, PROJECT, Debian
from tests.rehearsal.racing import CADDYS_AUTHORITY, check_the_result, race, visitors
from tests.rehearsal.spare_computer import rehearse_the_spare_computer

LAST_RELEASE = "fc29290"
FOLDER = PROJECT / ".rehearsal"
HOSTING = "\n".join(
    (PROJECT / f"docs/hosting/{page}.md").read_text() for page in ("debian-server", "growing", "upgrading")
)


def steps_with(words):
    (steps,) = [block for block in re.findall(r"```sh\n(.*?)```", HOSTING, re.DOTALL) if words in block]
    return steps


def steps_of_an_upgrade():
    return "\n".join(re.findall(r"`(.*?)`", re.search(r"^\| Debian \|.*", HOSTING, re.MULTILINE)[0]))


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


REHEARSALS = {"spare": rehearse_the_spare_computer, "server": rehearse_the_recipe, "docker": rehearse_the_dockerfile}

shutil.rmtree(FOLDER, ignore_errors=True)
fresh = Debian.bootstrap(FOLDER / "fresh")
for name in sys.argv[1:] or REHEARSALS:
    REHEARSALS[name](fresh.copy(FOLDER / name))
shutil.rmtree(FOLDER)
