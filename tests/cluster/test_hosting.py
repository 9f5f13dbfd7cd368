"""Workers, a TLS proxy, backups, and the move to PostgreSQL."""

import ssl
import subprocess
from pathlib import Path

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.deals import CLEAR, DEAL, RUN
from tests.support.programs import eventually, free_port, is_alive, listens, program
from tests.support.site import Site
from tests.support.visitor import PASSWORD


def test_more_than_one_worker_without_redis_is_refused_with_the_reason(tmp_path):
    with pytest.raises(subprocess.CalledProcessError) as failed:
        Site(tmp_path).manage("serve", "--port", "0", "--workers", "2")
    assert "needs REDIS_URL" in failed.value.stderr


def test_a_site_of_two_workers_goes_through_a_crash_a_clean_stop_then_a_kill(tmp_path, redis):
    with Site(tmp_path, "--workers", "2", REDIS_URL=redis.url, GOLF_METRICS_TOKEN="sesame") as site:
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


def start_nginx(folder, port, site):
    """With the file that hosts are given, and only its names and ports changed."""
    key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-nodes", "-keyout", "key.pem"]
    names = ["-subj", "/CN=localhost", "-addext", "subjectAltName=DNS:localhost"]
    subprocess.run(
        [program("openssl"), "req", "-x509", *key, *names, "-out", "certificate.pem"], cwd=folder, check=True
    )
    server = (Path(__file__).parents[2] / "deploy/nginx.conf").read_text().replace("/etc/ssl/golf", str(folder))
    server = server.replace("listen 443", f"listen 127.0.0.1:{port}").replace(":8000", f":{site.port}")
    scratch = "".join(f"{kind}_temp_path {folder};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    alone = f"daemon off; master_process off; error_log stderr; pid {folder}/nginx.pid; events {{}}"
    (folder / "nginx.conf").write_text(f"{alone} http {{ access_log off; {scratch}\n{server} }}")
    nginx = subprocess.Popen([program("nginx", "/usr/sbin/nginx"), "-c", folder / "nginx.conf"])
    eventually(lambda: listens(port))
    return nginx


def test_a_race_behind_nginx_with_tls(tmp_path):
    port = free_port()
    public = f"https://localhost:{port}"
    variables = {"GOLF_PUBLIC_URL": public, "GOLF_TRUSTED_PROXIES": "127.0.0.1", "GOLF_RATE_LIMITS": "on"}
    with Site(tmp_path, **variables) as site, start_nginx(tmp_path, port, site) as nginx:
        try:
            assert "no issues" in site.manage("check", "--deploy", "--fail-level", "WARNING").stdout
            trust = ssl.create_default_context(cafile=tmp_path / "certificate.pem")
            ann, bob = site.visitor("Ann"), site.visitor("Bob")
            for visitor in (ann, bob):
                visitor.http = httpx.Client(
                    base_url=public, headers={"Origin": public}, verify=trust, trust_env=False, timeout=30
                )
            code = ann.create(deal=DEAL)
            bob.join(code)
            wires = [visitor.connect(code, url=public, origin=public, ssl=trust) for visitor in (ann, bob)]
            site.get_ready(wires)
            wires[0].move(CLEAR)
            wires[1].stop()
            page = ann.get(f"/m/{code}/")
            assert "win by 39" in page.text
            assert "strict-transport-security" in page.headers
            assert all(cookie.secure for cookie in ann.http.cookies.jar)
        finally:
            nginx.terminate()


def test_a_backup_moves_a_running_site_to_postgresql_and_back_with_nothing_lost(tmp_path, postgres):
    folders = [tmp_path / name for name in ("first", "second", "third")]
    for folder in folders:
        folder.mkdir()
    backup = tmp_path / "golf.zip"
    with Site(folders[0]) as first:
        name = first.visitor("Zoë").sign_up()
        done, ann, bob = first.race(deal=DEAL)
        ann.move(CLEAR)
        bob.stop()
        ann.visitor.get(f"/m/{done}/review/")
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
