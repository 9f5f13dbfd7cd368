"""A fresh Debian in a folder, which systemd-nspawn boots."""

import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import psutil

from tests.support.programs import eventually

PROJECT = Path(__file__).parents[2]
SUITE = "bookworm"
CLONE = "/root/golfsite"
OWN_AUTHORITIES = "usr/local/share/ca-certificates"
ENVIRONMENT = {
    "PATH": "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin",
    "HOME": "/root",
    "DEBIAN_FRONTEND": "noninteractive",
}


class Debian:
    def __init__(self, root):
        self.root = root

    @classmethod
    def bootstrap(cls, root):
        """It trusts what this machine trusts, so that it can install packages through the same proxy, if any."""
        root.mkdir(parents=True)
        subprocess.run(["debootstrap", "--include=dbus,ca-certificates", SUITE, root], check=True)
        shutil.copytree(f"/{OWN_AUTHORITIES}", root / OWN_AUTHORITIES, dirs_exist_ok=True)
        subprocess.run(["chroot", root, "update-ca-certificates"], check=True)
        (root / "etc/apt/apt.conf.d/yes").write_text('APT::Get::Assume-Yes "true";\n')
        return cls(root)

    def copy(self, root):
        subprocess.run(["cp", "--archive", self.root, root], check=True)
        return Debian(root)

    def check_out(self, commit):
        clone = self.root / CLONE.lstrip("/")
        if not clone.exists():
            subprocess.run(["git", "clone", "--quiet", PROJECT, clone], check=True)
        wanted = subprocess.check_output(["git", "-C", PROJECT, "rev-parse", commit], text=True).strip()
        subprocess.run(["git", "-C", clone, "checkout", "--quiet", wanted], check=True)

    @contextmanager
    def booted(self):
        command = ["systemd-nspawn", "--boot", "--register=no", "--keep-unit", "--resolv-conf=copy-host"]
        with subprocess.Popen([*command, "--console=passive", "--directory", self.root]) as machine:

            def init():
                assert machine.poll() is None
                return next((each for each in psutil.Process(machine.pid).children() if each.name() == "systemd"), None)

            try:
                self._init = eventually(init, 60).pid
                self.run("until [ -S /run/dbus/system_bus_socket ]; do sleep 1; done", folder="/")
                yield
            finally:
                machine.terminate()

    def run(self, steps, folder=CLONE):
        """Run shell commands as root, and fail at the first that does."""
        shell = ["bash", "-e", "-o", "pipefail", "-c", f"cd {folder}\n{steps}"]
        subprocess.run(["nsenter", "--all", "--root", "--target", str(self._init), *shell], env=ENVIRONMENT, check=True)
