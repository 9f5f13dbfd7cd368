"""What a visitor and the host are told while something is down, and what stands in front of the database."""

import os
import subprocess

from tests.support.deals import DEAL, RUN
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
        finally:
            bouncer.kill()
