"""What a visitor and the host are told while something is down, and what stands in front of the database."""

import os
import subprocess
import time

from games.matches.downtime import OUTAGE_MS
from tests.support.deals import CLEAR, DEAL, RUN
from tests.support.outages import stay_down
from tests.support.postgres import Postgres
from tests.support.programs import eventually, free_port, listens, program


def test_with_both_stores_down_no_page_breaks_and_the_log_has_a_line_for_each(new_site, tmp_path, redis):
    with Postgres() as postgres, new_site(tmp_path, DATABASE_URL=postgres.url(), REDIS_URL=redis.url) as site:
        ann = site.visitor()
        ann.create()
        redis.stop()
        postgres.stop()
        assert [ann.get(path).status_code for path in ("/nowhere", "/", "/healthz")] == [404, 503, 503]
        eventually(lambda: "channels_redis" in site.log)
        assert "Traceback" not in site.log
        assert site.log.count("channels_redis") == site.log.count("The database is not answering") == 1


def test_a_race_through_pgbouncer(new_site, tmp_path, postgres):
    port, database = free_port(), postgres.new_database().rpartition("/")[2]
    (tmp_path / "pgbouncer.ini").write_text(
        f"[databases]\n* = host=127.0.0.1 port={postgres.port} user=golf\n"
        f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\nauth_type = any\n"
    )
    as_nobody = ["--user", "nobody"] if os.geteuid() == 0 else []  # it refuses to run as root
    command = [program("pgbouncer", "/usr/sbin/pgbouncer"), "--quiet", *as_nobody, tmp_path / "pgbouncer.ini"]
    with subprocess.Popen(command) as bouncer:
        try:
            eventually(lambda: listens(port))
            with new_site(tmp_path, DATABASE_URL=f"postgres://golf@127.0.0.1:{port}/{database}") as site:
                _, ann, _ = site.race(deal=DEAL)
                assert ann.move(RUN)["type"] == "ack"
                ask = "from django.db import connection as c; print(c.cursor().execute('SHOW %s').fetchone())"
                limit = site.manage("shell", "--no-imports", "-c", ask % "idle_in_transaction_session_timeout")
                assert "20s" in limit.stdout
                assert "off" in site.manage("shell", "--no-imports", "-c", ask % "jit").stdout
        finally:
            bouncer.kill()


def test_while_the_database_is_lost_neither_the_clock_nor_a_bot_runs_on(new_site, tmp_path):
    with Postgres() as postgres, new_site(tmp_path, DATABASE_URL=postgres.url()) as site:
        visitor = site.visitor()
        code = visitor.create(bots="on", level="rookie", deal=DEAL, seconds=60)
        site.get_ready([ann := visitor.connect(code)])
        site.skip(10)
        ann.until("seat", seat=1)
        postgres.stop()
        eventually(lambda: "The database is not answering" in site.log)
        time.sleep(OUTAGE_MS / 1000)  # The heartbeat goes by the database's clock, which no test can move on.
        heard = len(ann.drain())
        site.skip(15)
        time.sleep(1)  # The bot's next moves would be sent at once.
        assert [message["type"] for message in ann.drain()[heard:]] == ["pong"]
        postgres.start()
        ann.until("state", lambda state: state["ends_in_ms"] > 35_000)
        assert ann.move(CLEAR)["time_ms"] < 10_000 + 15_000 + OUTAGE_MS


def test_a_race_in_a_backup_goes_on_from_the_moment_of_the_backup(new_site, tmp_path):
    (first := tmp_path / "first").mkdir()
    (second := tmp_path / "second").mkdir()
    with new_site(first) as site:
        code, ann, _ = site.race(deal=DEAL, seconds=60)
        ann.move(CLEAR[:5])  # With no move, a last heartbeat from before the deal would bring the countdown back.
        cookies = dict(ann.visitor.http.cookies)
        site.kill()
        stay_down(site, 600)
        site.manage("backup", tmp_path / "golf.zip")
    with new_site(second) as site:  # It has a heartbeat of its own now, which is later than the backup's.
        site.skip(603)
    site.manage("restore", tmp_path / "golf.zip")
    with site:
        ann = site.visitor()
        ann.http.cookies = cookies
        assert ann.connect(code).move(CLEAR)["type"] == "ack"
