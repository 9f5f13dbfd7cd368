"""Get the site ready from the source as it is now, and serve it until the source changes."""

import gc
import os
import shutil
import socket
import subprocess
import sys
from contextlib import suppress

import django
import polib
from django.conf import settings
from django.core.management import CommandError, call_command

from dev.accounts import HOST, PASSWORD, YOU
from golfsite.config import addresses
from golfsite.config.data_folder import DATA_DIR
from golfsite.server import worker


def serve(listener: socket.socket) -> None:
    with suppress(KeyboardInterrupt):  # Another change may come before the site is ready.
        gc.disable()  # Importing leaves no garbage worth looking for, and the worker turns this on again.
        served = addresses.served_origins(*listener.getsockname())
        os.environ["GOLF_SERVED_AT"] = ",".join(served)
        if not (DATA_DIR / "golf.sqlite3").exists():
            _make_the_sample()
        _compile_the_translations()
        django.setup()
        _prepare()
        print(f"Golf is at {served[0]}/  Sign in as {YOU}, or as {HOST} for /admin/. Password: {PASSWORD}", flush=True)
        listener.setblocking(False)
        worker.serve(listener.detach())


def _make_the_sample() -> None:
    """Fill a new data folder, which is put in place only once it is whole. That process has a clock of its own."""
    print(f"Making sample history in {DATA_DIR}. This happens once.", flush=True)
    draft = DATA_DIR.with_name(f"{DATA_DIR.name}-draft")
    for folder in (draft, DATA_DIR):
        shutil.rmtree(folder, ignore_errors=True)
    draft.mkdir(mode=0o700)
    command = [sys.executable, "-m", "dev.sample"]
    if subprocess.run(command, env=os.environ | {"GOLF_DATA_DIR": str(draft)}, check=False).returncode:
        sys.exit("The sample history could not be made. The next change tries again.")
    draft.rename(DATA_DIR)


def _compile_the_translations() -> None:
    """Compile each .po file that has changed. The checkout's own .mo files are left to `make words`."""
    sources = settings.FRONTEND / "locale"
    for source in sources.rglob("*.po"):
        compiled = DATA_DIR / "locale" / source.relative_to(sources).with_suffix(".mo")
        changed_at = source.stat().st_mtime_ns
        if not compiled.exists() or compiled.stat().st_mtime_ns != changed_at:
            compiled.parent.mkdir(parents=True, exist_ok=True)
            polib.pofile(source).save_as_mofile(str(compiled))
            os.utime(compiled, ns=(changed_at, changed_at))


def _prepare() -> None:
    from golfsite.management.commands import serve  # It imports models, so Django must have been set up.

    try:
        serve.Command().prepare()
    except CommandError as error:
        sys.exit(f"{error}\nFor a new sample site, stop `make dev` and delete {DATA_DIR}.")
    call_command("check")  # This imports every page, so that a mistake in one shows now.
