"""Everything that an admin can set comes from the environment or the file of settings; docs/settings.md lists it."""

import os
import re
import socket
from datetime import timedelta
from ipaddress import ip_network
from pathlib import Path

from csp.constants import NONE, SELF
from django.utils.functional import lazy

import frontend
from golfsite.config import addresses, services, settings_file
from golfsite.config.data_folder import DATA_DIR, IS_DEMO, stored_secret_key
from golfsite.config.settings_file import refuse

settings_file.load()


def _variable(name: str) -> str:
    """Read a variable as it was written. django-environ would take a value that starts with $ for another's name."""
    return os.environ.get(name, "")


def _number(name: str, default: int, allowed: range) -> int:
    text = _variable(name).strip() or str(default)
    if not (re.fullmatch(r"[0-9]{1,9}", text) and int(text) in allowed):
        refuse(name, f"must be a number from {allowed[0]} to {allowed[-1]}.")
    return int(text)


FRONTEND = Path(frontend.__file__).parent

DEBUG = False
SECRET_KEY = _variable("GOLF_SECRET_KEY") or lazy(stored_secret_key, str)()
METRICS_TOKEN = _variable("GOLF_METRICS_TOKEN").strip()
CONTACT = _variable("GOLF_CONTACT").strip()
SITE_NAME = " ".join(_variable("GOLF_SITE_NAME").split())
if len(SITE_NAME) > 40:
    refuse("GOLF_SITE_NAME", "can have up to 40 characters.")
RATE_LIMITS = _variable("GOLF_RATE_LIMITS").strip().lower() != "off"

# These are the site's addresses. `golfsite serve` tells its workers where they listen through GOLF_SERVED_AT.

SERVE_HOST = _variable("GOLF_SERVE_HOST").strip() or "127.0.0.1"
try:
    socket.getaddrinfo(SERVE_HOST, None, socket.AF_INET)
except (OSError, UnicodeError):
    refuse("GOLF_SERVE_HOST", "must be an IPv4 address of this computer, such as 127.0.0.1 or 0.0.0.0.")
SERVE_PORT = _number("GOLF_SERVE_PORT", 8000, range(2**16))
MAX_WORKERS = 64
SERVE_WORKERS = _number("GOLF_SERVE_WORKERS", 1, range(1, MAX_WORKERS + 1))
IS_IN_A_CONTAINER = bool(_variable("GOLF_IN_A_CONTAINER"))  # The image sets this.
SERVED_AT = (_variable("GOLF_SERVED_AT") or "http://127.0.0.1:8000").split(",")
HAS_PUBLIC_URL = bool(_variable("GOLF_PUBLIC_URL"))
try:
    PUBLIC_URL = addresses.origin(_variable("GOLF_PUBLIC_URL") or SERVED_AT[0])
except ValueError as error:
    refuse("GOLF_PUBLIC_URL", f"is not a site's address: {error}.")
HTTPS = PUBLIC_URL.startswith("https://")

try:
    TRUSTED_PROXIES = [
        ip_network(each, strict=False) for each in _variable("GOLF_TRUSTED_PROXIES").replace(",", " ").split()
    ]
except ValueError as error:
    refuse("GOLF_TRUSTED_PROXIES", f"is not a list of addresses or networks: {error}.")
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL, *SERVED_AT]
ALLOWED_HOSTS = [*map(addresses.host_of, CSRF_TRUSTED_ORIGINS), *addresses.LOOPBACK_HOSTS]
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = HTTPS
SECURE_HSTS_SECONDS = 180 * 24 * 3600 if HTTPS else 0
# HSTS for subdomains, and preloading, would bind the admin's other sites: that is not a game's to decide.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
if IS_DEMO:  # Cookies ignore the port, and the demo must not sign anyone out of the real site.
    SESSION_COOKIE_NAME = "demo_sessionid"
SESSION_COOKIE_AGE = 365 * 24 * 3600  # It counts from the last visit. A guest has nothing else to be known by.
CSRF_FAILURE_VIEW = "games.web.errors.csrf_failure"
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if HTTPS else None  # Browsers refuse it on plain http.
DATA_UPLOAD_MAX_MEMORY_SIZE = 64 * 1024
DATA_UPLOAD_MAX_NUMBER_FILES = 0
_SHARED_ORIGINS = [PUBLIC_URL] if HAS_PUBLIC_URL else SERVED_AT
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        # Safari 15 does not take 'self' to cover a socket.
        "connect-src": [SELF, *(origin.replace("http", "ws", 1) for origin in _SHARED_ORIGINS)],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}

# These settings are about accounts, mail and notifications.

AUTH_USER_MODEL = "games.Player"
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    # This checks a blocked account's password too, which opens its download and its deletion, and nothing else.
    "games.features.accounts.credentials.NameOrAddressBackend",
    # Sessions name this one as the backend that finds their player. It is never asked about a password.
    "django.contrib.auth.backends.AllowAllUsersModelBackend",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
    {"NAME": "games.features.accounts.pages.passwords.EndSignInPause"},
]
PASSWORD_HASHERS = ["golfsite.config.password_hashing.OneAtATimeHasher"]
SESSION_ENGINE = "games.people.players.sessions"
LOGIN_URL = "login"
MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"
# By default axes would lock a whole address out, and for good.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_FAILURE_LIMIT = 8
AXES_COOLOFF_TIME = timedelta(minutes=10)
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_ENABLE_ADMIN = False
AXES_RESET_ON_SUCCESS = AXES_DISABLE_ACCESS_LOG = True
AXES_USERNAME_CALLABLE = "games.features.accounts.pages.passwords.name_tried"
AXES_LOCKOUT_CALLABLE = "games.features.accounts.pages.passwords.locked_out"
AXES_SENSITIVE_PARAMETERS = ["username", "csrfmiddlewaretoken"]

SENDS_MAIL = bool(_variable("GOLF_EMAIL_URL"))
try:
    globals().update(services.mail_from_url(_variable("GOLF_EMAIL_URL").strip()) if SENDS_MAIL else {})
except ValueError as error:
    refuse("GOLF_EMAIL_URL", f"is not a mail server's address: {error}.")
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = _variable("GOLF_EMAIL_FROM") or f"golf@{addresses.host_of(PUBLIC_URL)}"

try:
    PUSH_SERVICES = services.push_services_from(_variable("GOLF_PUSH_SERVICES"))
except ValueError as error:
    refuse("GOLF_PUSH_SERVICES", f"is not a list of origins: {error}.")

# These settings say where data and files are kept.

try:
    _url = _variable("DATABASE_URL").strip()
    DATABASES = {
        "default": services.database_from_url(_url) if _url else services.sqlite_database(DATA_DIR / "golf.sqlite3")
    }
except ValueError as error:
    refuse("DATABASE_URL", f"is not a database's address: {error}.")

try:
    _folder = _variable("GOLF_BACKUP_DIR").strip()
    _is_off = _folder.lower() in ("off", "no", "none", "false", "0")
    _base = DATA_DIR if settings_file.has_set("GOLF_BACKUP_DIR") else Path()
    BACKUP_DIR = None if _is_off else (_base / Path(_folder or DATA_DIR / "backups").expanduser()).resolve()
    if BACKUP_DIR and _folder:
        os.environ["GOLF_BACKUP_DIR"] = str(BACKUP_DIR)  # The processes that this one starts do not read the file.
except RuntimeError as error:
    refuse("GOLF_BACKUP_DIR", f"is not a folder's path: {error}")

try:
    if REDIS_URL := _variable("REDIS_URL").strip():
        from redis.connection import parse_url

        services.parse_privately(REDIS_URL, parse_url, "redis://host:6379/0")
except ValueError as error:
    refuse("REDIS_URL", f"is not a Redis server's address: {error}.")
CHANNEL_LAYERS = {
    "default": {
        # The list-based layer drops messages under load, and closes every socket when Redis restarts.
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {"hosts": [{"address": REDIS_URL, "socket_timeout": 2, "socket_connect_timeout": 2}]},
    }
    if REDIS_URL
    else {"BACKEND": "channels.layers.InMemoryChannelLayer"}
}

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STATICFILES_DIRS = [FRONTEND / "static"]
STORAGES = {"staticfiles": {"BACKEND": "golfsite.static_files.storage.BundlingStorage"}}
STATICFILES_FINDERS = [
    "django.contrib.staticfiles.finders.FileSystemFinder",
    "django.contrib.staticfiles.finders.AppDirectoriesFinder",
    "golfsite.static_files.fonts.FontFinder",
]
SERVESTATIC_USE_BROTLI = False  # Brotli is installed for the fonts. On every file it would add seconds to each start.

# These settings put Django's own parts together.

INSTALLED_APPS = [
    "golfsite",
    "django.contrib.auth",  # It comes before games, whose admin pages take the groups away.
    "games",
    "axes",
    "django.contrib.admin",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "golfsite.middleware.compression.CompressPages",
    "games.web.version.SayTheVersion",
    "csp.middleware.CSPMiddleware",
    "games.web.repeats.KeepAnswers",
    "games.web.sessions.KeepUnknownCookie",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "games.web.sessions.Authenticate",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "games.web.errors.RefusalMiddleware",
    "games.web.repeats.ActOnce",
    "games.web.sessions.RenewSession",
    "games.web.zones.InVisitorsZone",
    "axes.middleware.AxesMiddleware",
]
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [FRONTEND / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.l10n",
                "django.templatetags.static",
                "games.web.templatetags.golf",
                "games.web.templatetags.dates",
                "games.web.templatetags.links",
                "games.web.templatetags.look",
                "games.web.templatetags.names",
                "games.web.templatetags.course",
                "games.web.templatetags.device",
                "games.web.templatetags.fetching",
                "games.web.templatetags.ways",
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "games.web.sessions.identity",
            ],
        },
    }
]
CACHES = {
    "default": {"BACKEND": "django.core.cache.backends.dummy.DummyCache"},
    "crowds": {"BACKEND": "django.core.cache.backends.locmem.LocMemCache", "LOCATION": "crowds"},
}
ROOT_URLCONF = "golfsite.urls"
TIME_ZONE = "UTC"
LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("es", "Spanish"), ("de", "German"), ("fr", "French")]
LANGUAGE_COOKIE_AGE = SESSION_COOKIE_AGE
LANGUAGE_COOKIE_SAMESITE, LANGUAGE_COOKIE_SECURE = "Lax", HTTPS
LOCALE_PATHS = [FRONTEND / "locale"]

_REPEATING_LOGGERS = (
    "channels_redis.pubsub",
    "games.infrastructure.bus.channel",
    "games.live.database",
    "games.play.notifications.sending",
    "games.web.errors",
)
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {
            "class": "golfsite.config.logs.RedactingFormatter",
            "format": "%(asctime)s %(levelname)s %(name)s: %(message)s",
        }
    },
    "filters": {"once_a_minute": {"()": "golfsite.config.logs.OnceAMinuteFilter"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        **{name: {"filters": ["once_a_minute"]} for name in _REPEATING_LOGGERS},
        "psycopg.pool": {"level": "ERROR"},  # The pool would say at every try that the database is down.
        "axes": {"level": "ERROR"},  # It would log the name that was tried, which is sometimes a password.
        # A stranger's bad request is no fault of the site's, and its own error page explains it.
        "django.security": {"level": "CRITICAL"},
    },
}
