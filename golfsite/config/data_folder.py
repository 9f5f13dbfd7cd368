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

KEY_FILE = DATA_DIR / "secret-key"
_KEY_LOCK = DATA_DIR / "secret-key.lock"


@cache
def stored_secret_key() -> str:
    """Return the stored key. If there is none, return a new one, which lasts only if `migrate` stores it."""
    with FileLock(_KEY_LOCK):
        return read_secret_key() or secrets.token_urlsafe(50)


def has_a_secret_key() -> bool:
    return bool(os.environ.get("GOLF_SECRET_KEY") or read_secret_key())


def read_secret_key() -> str:
    """Return the stored key, or an empty string if none has been stored."""
    return KEY_FILE.read_text().strip() if KEY_FILE.exists() else ""


def store_secret_key(key: str) -> None:
    with FileLock(_KEY_LOCK):
        KEY_FILE.touch(mode=0o600)
        with KEY_FILE.open("w") as file:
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
