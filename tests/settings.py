"""Settings for the tests that run Django inside pytest. Those that start a server use the real settings."""

import atexit
import os
import shutil
import tempfile

from tests.support.programs import free_port

for variable in ("DATABASE_URL", "REDIS_URL", *(name for name in os.environ if name.startswith("GOLF_"))):
    os.environ.pop(variable, None)
os.environ["GOLF_DATA_DIR"] = tempfile.mkdtemp(prefix="golf-tests-")
atexit.register(shutil.rmtree, os.environ["GOLF_DATA_DIR"], ignore_errors=True)
os.environ["GOLF_SECRET_KEY"] = "the key of the tests"
# The fixture `postgres` starts the server.
ON_POSTGRES = os.environ.get("TEST_DATABASE") == "postgresql"
POSTGRES_PORT = free_port() if ON_POSTGRES else None
if ON_POSTGRES:
    os.environ["DATABASE_URL"] = f"postgres://golf@127.0.0.1:{POSTGRES_PORT}/postgres"
# Playwright keeps an event loop running in the main thread, which Django would take for async code.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "true"

from golfsite.settings import *  # noqa: E402, F403
from golfsite.settings import DATA_DIR, DATABASES  # noqa: E402

if not ON_POSTGRES:
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}  # a file, so that threads really contend
STORAGES = {"staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}}
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
RATE_LIMITS = False
