"""A real PostgreSQL server on a free port."""

import os
import secrets
import shutil
import signal
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

import psycopg

from tests.support.programs import check_that_servers_are_allowed, eventually, free_port, program


def _program(name):
    return program(name, *sorted(map(str, Path("/usr/lib/postgresql").glob(f"*/bin/{name}")), reverse=True))


class Postgres:
    def __init__(self, port=None, settings=()):
        self.port, self.settings = port or free_port(), settings
        self._as = {"user": "nobody"} if os.geteuid() == 0 else {}  # it refuses to run as root

    def url(self, database="postgres"):
        return f"postgres://golf@127.0.0.1:{self.port}/{database}"

    def new_database(self, copy_of="template1"):
        """Return the URL of a new database. `copy_of` is the URL or the name of one to copy."""
        name = f"site_{secrets.token_hex(4)}"
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} TEMPLATE {copy_of.rpartition('/')[2]}")
        return self.url(name)

    def start(self):
        command = [_program("postgres"), "-D", self.folder, "-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        command += [f"--{setting}" for setting in self.settings]
        self.process = subprocess.Popen(command, cwd=self.folder, stderr=subprocess.DEVNULL, **self._as)
        eventually(self._answers, 60)

    def stop(self):
        """With no checkpoint, as in a crash."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait()

    def _answers(self):
        assert self.process.poll() is None, "PostgreSQL did not start"
        with suppress(psycopg.OperationalError), psycopg.connect(self.url()):
            return True

    def __enter__(self):
        check_that_servers_are_allowed()
        initdb = _program("initdb")
        self.folder = tempfile.mkdtemp(prefix="golf-postgres-")
        if self._as:
            shutil.chown(self.folder, **self._as)
        command = [initdb, "--username=golf", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync", self.folder]
        subprocess.run(command, cwd=self.folder, check=True, capture_output=True, **self._as)
        self.start()
        return self

    def __exit__(self, *error):
        self.stop()
        shutil.rmtree(self.folder)
