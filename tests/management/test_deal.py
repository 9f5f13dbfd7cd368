import json
import os
import subprocess
import sys

import pytest

from tests.support.deals import REFERENCE


@pytest.fixture
def golfsite(tmp_path):
    def run(*arguments):
        environment = {
            **os.environ,
            "GOLF_DATA_DIR": str(tmp_path / "data"),
            "DJANGO_SETTINGS_MODULE": "golfsite.settings",
        }
        done = subprocess.run(
            [sys.executable, "-m", "golfsite", *arguments], env=environment, capture_output=True, text=True
        )
        assert not (tmp_path / "data").exists()
        return done

    return run


def test_deal_agrees_with_the_reference_deals(golfsite):
    printed = golfsite("deal", "1-40", *(deal["deal"] for deal in REFERENCE[40:]), "--json").stdout
    expected = [{key: value for key, value in deal.items() if key != "best"} for deal in REFERENCE]
    assert [json.loads(line) for line in printed.splitlines()] == expected


def test_deal_prints_a_board_for_people(golfsite):
    assert " 2♠  J♠  3♥ 10♠  K♠  5♦  Q♣\nWaste: Q♦\n" in golfsite("deal", "19").stdout


@pytest.mark.parametrize(("argument", "says"), [("0", "from 1 to"), (str(10**20), "from 1 to"), ("9-3", "backwards")])
def test_a_bad_number_is_explained(golfsite, argument, says):
    done = golfsite("deal", argument)
    assert done.returncode == 2
    assert done.stdout == ""
    assert says in done.stderr


def test_solve_agrees_with_the_reference_deals(golfsite):
    solutions = [json.loads(line) for line in golfsite("solve", "1-3", "--rule", "WRAP", "--json").stdout.splitlines()]
    assert [(each["deal"], each["best"]) for each in solutions] == [
        (d["deal"], d["best"]["wrap"]) for d in REFERENCE[:3]
    ]


def test_solve_prints_the_best_for_people(golfsite):
    assert "best -4, a clear with 4 to spare" in golfsite("solve", "19").stdout
