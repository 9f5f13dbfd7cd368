"""Workers, backups, and the move to PostgreSQL."""

import subprocess

import pytest
from websockets.exceptions import ConnectionClosed

from golfsite.storage import backups
from tests.support.deals import CLEAR, DEAL, RUN
from tests.support.programs import eventually, is_alive
from tests.support.site import Site
from tests.support.visitor import PASSWORD


def test_more_than_one_worker_without_redis_is_refused_with_the_reason(tmp_path):
    with pytest.raises(subprocess.CalledProcessError) as failed:
        Site(tmp_path).manage("serve", "--port", "0", "--workers", "2")
    assert "needs REDIS_URL" in failed.value.stderr


def test_a_site_of_two_workers_goes_through_a_crash_a_clean_stop_then_a_kill(new_site, tmp_path, redis):
    with new_site(tmp_path, "--workers", "2", REDIS_URL=redis.url, GOLF_METRICS_TOKEN="sesame") as site:
        dead, _ = site.workers()
        dead.kill()
        eventually(lambda: len(set(site.workers()) - {dead}) == 2)
        code, ann, _ = site.race(deal=DEAL)
        ann.move(RUN)

        def metrics(token):
            return ann.visitor.get("/metrics", headers={"Authorization": f"Bearer {token}"})

        assert metrics("wrong").status_code == 404
        eventually(
            lambda: any(line.endswith(" 1.0") for line in metrics("sesame").text.split("\n") if "moves_total{" in line)
        )

        workers = site.workers()
        site.process.terminate()
        with pytest.raises(ConnectionClosed) as closed:
            ann.until("nothing")
        assert closed.value.rcvd.code == 1001
        assert site.process.wait(30) == 0
        assert not any(map(is_alive, workers))
        assert "Traceback" not in site.log

        site.start()
        assert ann.visitor.connect(code).state["seats"][0]["moves"] == RUN
        workers = site.workers()
        site.kill()
        eventually(lambda: not any(map(is_alive, workers)))


def test_a_backup_moves_a_running_site_to_postgresql_and_back_with_nothing_lost(new_site, tmp_path, postgres):
    folders = [tmp_path / name for name in ("first", "second", "third")]
    for folder in folders:
        folder.mkdir()
    backup = tmp_path / "golf.zip"
    with new_site(folders[0], HAS_CHEAP_PASSWORDS="no") as first:
        name = first.visitor("Zoë").sign_up()
        done, ann, bob = first.race(deal=DEAL)
        ann.move(CLEAR)
        bob.stop()
        eventually(lambda: ann.visitor.get(f"/m/{done}/review/").status_code == 200)
        ann.visitor.post(f"/m/{done}/challenge/")
        ann.visitor.follow("/daily/play/")
        running, cy = first.race(["Cy"], deal=DEAL)
        cy.move(RUN)
        cookies = [dict(wire.visitor.http.cookies) for wire in (ann, cy)]
        games = ann.visitor.get("/accounts/games.json").json()
        assert games["matches"][0]["code"] == done
        first.manage("backup", backup)
    assert backup.stat().st_mode & 0o077 == 0

    for site, line in ((Site(folders[1], DATABASE_URL=postgres.new_database()), RUN), (Site(folders[2]), RUN + "d")):
        site.manage("restore", backup)
        with site:
            ann, cy = site.visitor(), site.visitor()
            ann.http.cookies, cy.http.cookies = cookies
            assert ann.get("/accounts/games.json").json() == games
            wire = cy.connect(running)
            assert wire.state["seats"][0]["moves"] == line
            assert wire.move(line + "d")["type"] == "ack"
            assert site.visitor().post("/accounts/login/", username=name, password=PASSWORD).status_code == 302
            assert site.visitor().create()
            site.manage("backup", backup)
        with pytest.raises(subprocess.CalledProcessError) as failed:
            site.manage("restore", backup)
        assert "has players in it already" in failed.value.stderr


@pytest.mark.server
def test_daily_backups_keep_the_last_fourteen_and_touch_no_other_file(tmp_path):
    folder = tmp_path / "backups"
    folder.mkdir()
    old = [folder / f"golf-daily-2020-01-{day}.zip" for day in range(10, 30)]
    for file in (*old, folder / "golf.zip"):
        file.touch()
    site = Site(tmp_path, GOLF_BACKUP_DIR=str(folder))
    site.manage("createsuperuser", "--username", "Host", "--noinput")
    with site:
        eventually(lambda: not old[-14].exists(), 90)
    *kept, today, own = sorted(folder.glob("*.zip"))
    assert (kept, own.name) == (old[-13:], "golf.zip")
    assert "games_match.jsonl" in backups.open_checked(today).namelist()
