"""Find the data folder, and keep the secret key in it."""

import os
import secrets
import tempfile
from functools import cache
from pathlib import Path

from filelock import FileLock
from platformdirs import user_data_path

IS_DEMO = "GOLF_DEMO" in os.environ  # `golfsite demo` sets this variable.
_FOLDER = Path(os.environ.get("GOLF_DATA_DIR") or user_data_path("golfsite")).expanduser().resolve()
DATA_DIR = _FOLDER / "demo" if IS_DEMO else _FOLDER
TRIAL_BYTES = 2**20

_KEY = DATA_DIR / "secret-key"


@cache
def stored_secret_key() -> str:
    """Return the secret key, making it when it is first needed, so that commands which need no key write nothing."""
    with FileLock(DATA_DIR / "secret-key.lock"):
        if not read_secret_key():
            store_secret_key(secrets.token_urlsafe(50))
        return read_secret_key()


def read_secret_key() -> str:
    """Return the stored key, or an empty string if none has been stored."""
    return _KEY.read_text().strip() if _KEY.exists() else ""


def store_secret_key(key: str) -> None:
    _KEY.touch(mode=0o600)
    with _KEY.open("w") as file:
        file.write(key)
        file.flush()
        os.fsync(file.fileno())


def make_writable_folder(folder: Path) -> None:
    """Make the folder if it is missing, and raise OSError unless a file can then be written in it."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    tempfile.TemporaryFile(dir=folder).close()


def require_room_in(folder: Path) -> None:
    """Raise OSError unless data can be written in a folder. A full disk still takes an empty file."""
    with tempfile.TemporaryFile(dir=folder) as file:
        file.write(os.urandom(TRIAL_BYTES))
        file.flush()
        os.fsync(file.fileno())
