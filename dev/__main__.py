"""Hold the port, and restart the site at each change. This imports none of the site, so no mistake there ends it."""

import argparse
import os
import signal
import socket
import sys
from pathlib import Path

import watchfiles

ROOT = Path(__file__).resolve().parents[1]
WATCHED = [ROOT / folder for folder in ("dev", "frontend", "games", "golfsite")]
# Each checkout has its own, since each branch may have its own migrations.
DATA_DIR = ROOT / ".dev-site"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m dev", description="Serve a site to develop on.")
    parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 opens the site to the local network")
    parser.add_argument("--port", type=int, default=8002, help="0 takes any free port")
    options = parser.parse_args()
    try:
        # The port stays open through a restart, so a page that is asked for meanwhile waits for the new code.
        listener = socket.create_server((options.host, options.port))
    except (OSError, OverflowError) as error:
        sys.exit(f"Cannot listen on port {options.port}: {error}. Choose another, as in `make dev PORT=8003`.")
    _forget_the_real_site()
    # watchfiles stops the site with SIGINT, which a shell has its background jobs ignore.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with listener:
        watchfiles.run_process(*WATCHED, target="dev.server.serve", args=(listener,), callback=_say_what_changed)


def _forget_the_real_site() -> None:
    for name in list(os.environ):
        if name.startswith("GOLF_") or name in ("DATABASE_URL", "REDIS_URL"):
            del os.environ[name]
    os.environ |= {
        "DJANGO_SETTINGS_MODULE": "dev.settings",
        "GOLF_DATA_DIR": str(DATA_DIR),
        "GOLF_BACKUP_DIR": "off",
        "GOLF_RATE_LIMITS": "off",
    }


def _say_what_changed(changes: set[tuple[watchfiles.Change, str]]) -> None:
    first, *others = sorted({os.path.relpath(path, ROOT) for _, path in changes})
    print(f"Restarting for {first}" + (f" and {len(others)} more" if others else ""), flush=True)


if __name__ == "__main__":
    main()
