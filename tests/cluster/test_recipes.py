"""The files for hosts, read by the programs that they are for."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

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
    text = (DEPLOY / "compose.yaml").read_text().replace("\nname: golf\n", "")  # newer than Debian 12's Compose
    command = [program("docker-compose"), "--file", "-", "config"]
    read = subprocess.run(
        command, input=text, cwd=DEPLOY, env={"PATH": os.environ["PATH"], **given}, capture_output=True, text=True
    )
    assert read.returncode == 0, read.stderr
    for line in ("GOLF_PUBLIC_URL: https://golf.example.org", "GOLF_EMAIL_FROM: club@example.org", "enable_ipv6: true"):
        assert line in read.stdout
