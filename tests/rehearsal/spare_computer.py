"""Follow the pages for a spare computer and its backups from a wheel, and not as root. Caddy stands in for Funnel."""

import re
import shlex
import subprocess
import sys

from tests.rehearsal.debian import OWN_AUTHORITIES, PROJECT
from tests.rehearsal.racing import CADDYS_AUTHORITY, check_the_result, race, visitors

GUIDE = (PROJECT / "docs/hosting/spare-computer.md").read_text()
URL = "https://localhost"
DATA = "~/.local/share/golfsite"
# A computer that somebody has installed has all of this already.
AS_INSTALLED = """
apt-get update && apt-get install sudo libpam-systemd dbus-user-session
useradd --create-home --shell /bin/bash pat && echo 'pat ALL=NOPASSWD: ALL' > /etc/sudoers.d/pat
"""
IN_FUNNELS_PLACE = f"""
apt-get install caddy
printf 'localhost {{\\n bind 127.0.0.1\\n reverse_proxy 127.0.0.1:8000\\n}}\\n' > /etc/caddy/Caddyfile
systemctl restart caddy
until [ -e /{CADDYS_AUTHORITY} ]; do sleep 1; done
cp /{CADDYS_AUTHORITY} /{OWN_AUTHORITIES}/caddy.crt && update-ca-certificates
"""


def steps_with(words):
    return next(block for block in re.findall(r"```sh\n(.*?)```", GUIDE, re.DOTALL) if words in block)


def in_a_new_terminal(debian, steps):
    """Log in as the user, and run some steps. pip is told to trust what the machine trusts."""
    (debian.root / "home/pat/steps").write_text(f"set -e\nexport PIP_CERT=/etc/ssl/certs/ca-certificates.crt\n{steps}")
    login = [
        "systemd-run",
        "--quiet",
        "--pipe",
        "--wait",
        "--uid=pat",
        "-p",
        "PAMName=login",
        "-p",
        "WorkingDirectory=~",
    ]
    debian.run(shlex.join([*login, "bash", "--login", "steps"]) + " 2>&1 < /dev/null | cat", folder="/")


def rehearse_the_spare_computer(debian):
    authority = debian.root / CADDYS_AUTHORITY
    with debian.booted():
        debian.run(AS_INSTALLED, folder="/")
        build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory"]
        subprocess.run([*build, debian.root / "home/pat"], cwd=PROJECT, check=True)
        in_a_new_terminal(debian, steps_with("pipx ensurepath"))
        in_a_new_terminal(debian, steps_with("createsuperuser").strip() + " --noinput --username Pat")
        in_a_new_terminal(debian, steps_with("enable-linger"))
        visitors("http://127.0.0.1:8000")
        debian.run(IN_FUNNELS_PLACE, folder="/")
        in_a_new_terminal(debian, f"curl -s {URL} > /dev/null; golfsite doctor | grep 'WRONG  Proxy'")
        in_a_new_terminal(debian, steps_with("GOLF_SITE_NAME").replace("https://golf.tail1234.ts.net", URL))
        ann, bob, options = visitors(URL, authority)
        code = race(ann, bob, options)
        in_a_new_terminal(debian, steps_with("golfsite doctor") + "golfsite backup golf.zip")
        print("Rehearsed: a spare computer, behind a proxy.")

    def check_that_the_guest_is_known(after):
        visitors(URL, authority)
        check_the_result(ann, code)
        assert "The Friday Club" in ann.get("/").text
        assert f"/m/{code}/" in ann.get("/me/").text
        print(f"Rehearsed: {after}.")

    with debian.booted():
        check_that_the_guest_is_known("a reboot at which nobody logs in")
        stop, start = "systemctl --user stop golf", "systemctl --user start golf"
        told = "until journalctl --user-unit golf | grep 'is missing or empty'; do sleep 1; done"
        in_a_new_terminal(debian, f"{stop}\nrm {DATA}/golf.sqlite3*\n{start}\ntimeout 90 bash -c {shlex.quote(told)}")
        in_a_new_terminal(debian, f"{stop}\ngolfsite restore --replace golf.zip\n{start}")
        check_that_the_guest_is_known("a lost database")

        set_up_anew = f"mv {DATA} old\ngolfsite restore --replace golf.zip\ncp old/settings.txt {DATA}/"
        in_a_new_terminal(debian, f"{stop}\ngolfsite backup golf.zip\n{set_up_anew}\n{start}")
        check_that_the_guest_is_known("a move by a backup")

        name_it = (
            r"sed -i 's#^\[Service]#&\nEnvironment=GOLF_DATA_DIR=/home/pat/golf#' ~/.config/systemd/user/golf.service"
        )
        in_a_new_terminal(debian, f"{stop}\nmv {DATA} golf\n{name_it}\nsystemctl --user daemon-reload\n{start}")
        check_that_the_guest_is_known("a move to another folder")
        in_a_new_terminal(debian, "GOLF_DATA_DIR=~/golf golfsite doctor")

        in_a_new_terminal(debian, f"{stop}\npipx install --force ./golfsite-*.whl\n{start}")
        check_that_the_guest_is_known("an upgrade")
