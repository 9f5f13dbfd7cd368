"""The files for hosts, read by the programs that they are for."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from golfsite.config.settings_file import SETTINGS
from tests.support.programs import program

DEPLOY = Path(__file__).parents[2] / "deploy"


@pytest.mark.skipif(sys.platform != "linux", reason="systemd is Linux's")
def test_systemd_finds_no_fault_in_the_unit(tmp_path):
    unit = tmp_path / "golfsite.service"
    unit.write_text((DEPLOY / unit.name).read_text().replace("/opt/golfsite", sys.prefix))
    verdict = subprocess.run([program("systemd-analyze"), "verify", unit], capture_output=True, text=True)
    assert verdict.returncode == 0
    assert unit.name not in verdict.stderr  # It only warns of a key that it does not know.


def test_compose_reads_its_file_and_passes_every_setting_on():
    given = {"DOMAIN": "golf.example.org", "POSTGRES_PASSWORD": "sesame", "GOLF_EMAIL_FROM": "club@example.org"}
    # The recipe itself decides where the site listens, and what it connects to.
    own = ("GOLF_SERVE_", "GOLF_PUBLIC_URL", "GOLF_TRUSTED_PROXIES", "DATABASE_URL", "REDIS_URL")
    given = {name: f"the-{name}" for name in SETTINGS if not name.startswith(own)} | given
    text = (DEPLOY / "compose.yaml").read_text().replace("\nname: golf\n", "")  # newer than Debian 12's Compose
    command = [program("docker-compose"), "--file", "-", "config"]
    read = subprocess.run(
        command, input=text, cwd=DEPLOY, env={"PATH": os.environ["PATH"], **given}, capture_output=True, text=True
    )
    assert read.returncode == 0, read.stderr
    for line in ("GOLF_PUBLIC_URL: https://golf.example.org", "GOLF_EMAIL_FROM: club@example.org", "enable_ipv6: true"):
        assert line in read.stdout
    assert [name for name, value in given.items() if name in SETTINGS and f"{name}: {value}" not in read.stdout] == []


@pytest.mark.skipif(sys.platform != "linux", reason="systemd is Linux's")
def test_systemd_finds_no_fault_in_the_unit_for_a_spare_computer(tmp_path):
    guide = (DEPLOY.parent / "docs/hosting/spare-computer.md").read_text()
    text = re.search(r"^\[Unit\].*?(?=^END$)", guide, re.DOTALL | re.MULTILINE)[0]
    (unit := tmp_path / "golf.service").write_text(text.replace("%h/.local", sys.prefix))
    verdict = subprocess.run([program("systemd-analyze"), "verify", unit], capture_output=True, text=True)
    assert (verdict.returncode, unit.name in verdict.stderr) == (0, False)


def test_the_image_is_sent_only_what_it_copies_and_installs_the_libraries_before_the_source():
    dockerfile = (DEPLOY.parent / "Dockerfile").read_text()
    copied = [name for line in re.findall(r"^COPY (.+) \S+$", dockerfile, re.MULTILINE) for name in line.split()]
    rules = [line for line in (DEPLOY.parent / ".dockerignore").read_text().splitlines() if not line.startswith("#")]
    assert (rules[0], [rule[1:] for rule in rules if rule.startswith("!")]) == ("*", copied)
    assert dockerfile.index("--requirement libraries.txt") < dockerfile.index("COPY golfsite")
    listing = re.search(r"^RUN python (-c .*) > libraries.txt", dockerfile, re.MULTILINE)[1]
    listed = subprocess.run(
        f"{sys.executable} {listing}", shell=True, cwd=DEPLOY.parent, capture_output=True, text=True
    )
    assert {"certifi", "tzdata"} < set(listed.stdout.splitlines())


def test_in_a_container_a_link_does_not_name_the_containers_own_address(new_site, tmp_path):
    with new_site(tmp_path, by_serve=True, GOLF_IN_A_CONTAINER="yes") as site:
        ann = site.visitor()
        assert f"http://localhost:{site.port}/i/" in ann.get(f"/m/{ann.create()}/").text
        assert "set GOLF_PUBLIC_URL" in site.log
