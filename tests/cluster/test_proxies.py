"""TLS proxies, with the files that hosts are given, and only their names and ports changed."""

import os
import re
import shlex
import ssl
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import pytest

from games.live.usage import SOCKETS_FOR_AN_ADDRESS
from golfsite.server.connections import MAX_CONNECTIONS_PER_ADDRESS
from tests.support.deals import CLEAR, DEAL
from tests.support.programs import eventually, free_port, program

DEPLOY = Path(__file__).parents[2] / "deploy"


def nginx(folder, port, site):
    """Its command, and the certificate to trust."""
    key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-nodes", "-keyout", "key.pem"]
    names = ["-subj", "/CN=localhost", "-addext", "subjectAltName=DNS:localhost"]
    subprocess.run(
        [program("openssl"), "req", "-x509", *key, *names, "-out", "certificate.pem"], cwd=folder, check=True
    )
    server = (DEPLOY / "nginx.conf").read_text().replace("/etc/ssl/golf", str(folder))
    server = server.replace(":8000", f":{site.port}").replace("listen 443", f"listen 127.0.0.1:{port}")
    scratch = "".join(f"{kind}_temp_path {folder};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    alone = f"daemon off; master_process off; error_log stderr; pid {folder}/nginx.pid; events {{}}"
    (folder / "nginx.conf").write_text(f"{alone} http {{ access_log off; {scratch}\n{server} }}")
    return [program("nginx", "/usr/sbin/nginx"), "-c", folder / "nginx.conf"], folder / "certificate.pem"


def caddy(folder, port, site):
    """For localhost it is its own authority, and asks nobody for a certificate."""
    alone = "admin off", "skip_install_trust", "auto_https disable_redirects", f"storage file_system {folder}/caddy"
    text = (DEPLOY / "Caddyfile").read_text().replace(":8000", f":{site.port}")
    text = text.replace("{\n", "\n".join(["{", *alone, ""]), 1)
    (folder / "Caddyfile").write_text(text.replace("golf.example.org} {", f"localhost:{port}}} {{\nbind 127.0.0.1"))
    return [program("caddy"), "run", "--config", folder / "Caddyfile"], folder / "caddy/pki/authorities/local/root.crt"


@contextmanager
def running(command, authority, public, log):
    """Gives the context that trusts it."""

    def answers():
        assert proxy.poll() is None, log.read_text()
        with suppress(OSError, httpx.TransportError):
            trust = ssl.create_default_context(cafile=authority)
            return httpx.get(public, verify=trust, trust_env=False) and trust

    home = {"HOME": str(log.parent), "PATH": os.environ["PATH"]}
    with log.open("w") as file, subprocess.Popen(command, stderr=file, env=home) as proxy:
        try:
            yield eventually(answers, 60)
        finally:
            proxy.kill()


@pytest.mark.parametrize("proxy", [nginx, caddy])
def test_a_race_through_tls(new_site, tmp_path, proxy):
    port, log = free_port(), tmp_path / "proxy.log"
    public = f"https://localhost:{port}"
    variables = {"GOLF_PUBLIC_URL": public, "GOLF_TRUSTED_PROXIES": "127.0.0.1", "GOLF_RATE_LIMITS": "on"}
    with new_site(tmp_path, **variables) as site:
        command, authority = proxy(tmp_path, port, site)
        with running(command, authority, public, log) as trust:
            site.environment["SSL_CERT_FILE"] = str(authority)
            assert "no issues" in site.manage("check", "--deploy", "--fail-level", "WARNING").stdout
            assert f"ok     Socket: opens through {public}" in site.manage("doctor").stdout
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

            site.stop()
            assert httpx.get(f"{public}/m/{code}/", verify=trust, trust_env=False, timeout=30).status_code == 502
    assert code not in log.read_text()


def test_the_recipe_for_nginx_makes_room_for_every_socket_that_a_room_may_have(tmp_path):
    debians = tmp_path / "nginx.conf"
    debians.write_text("worker_processes auto;\nevents {\n\tworker_connections 768;\n}\n")
    (recipe,) = re.findall(r"^# (sed .*) /etc/nginx/nginx.conf$", (DEPLOY / "nginx.conf").read_text(), re.MULTILINE)
    for _ in range(2):
        subprocess.run([*shlex.split(recipe), debians], check=True)
    files, connections = map(int, re.findall(r"\d+", debians.read_text()))
    assert files >= connections >= 2 * (SOCKETS_FOR_AN_ADDRESS + MAX_CONNECTIONS_PER_ADDRESS)
