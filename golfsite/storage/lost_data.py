"""Notice that a site's database or secret key has gone, so that neither is made anew without the admin's word.

It goes by what every version leaves in a data folder. In this version only `migrate` makes either, and it stores the
key last. So a first start that is cut short leaves nothing that looks like a loss.
"""

import shlex
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.db import connection

from games.features.hosting.queries import daily_backups_in
from golfsite.config.data_folder import DATA_DIR, KEY_FILE, has_a_secret_key, read_secret_key
from golfsite.storage import backups, database, upgrade_backups


def refuse_lost_data() -> None:
    """Stop if the site has lost its database or its key, or if the database does not open."""
    if settings.IS_DEMO:  # The demo has nothing to lose, and the cures below would act on the real site.
        return
    has_had_a_site = _has_had_a_site()
    if has_had_a_site and not database.holds_a_site():
        raise _database_is_lost()
    if not has_a_secret_key() and database.holds_a_site() and (has_had_a_site or database.has_sessions()):
        raise _key_is_lost()


def refuse_a_lost_file() -> None:
    """Stop if the site has lost its SQLite file. Connecting would make another, and delete the log beside it."""
    if database.file_is_missing() and _has_had_a_site():
        raise _database_is_lost()


def require_the_files() -> None:
    """Stop unless a server has the files that it needs. This asks no database, which may be down for a while."""
    refuse_a_lost_file()
    if not has_a_secret_key():
        raise _key_is_lost()


def _has_had_a_site() -> bool:
    """Say whether the data folder shows that it has had a site."""
    # A site with GOLF_SECRET_KEY stores no key. Either of these two could come from a start that never finished.
    was_started = any(DATA_DIR.glob("serve-*.lock")) or (DATA_DIR / "start.lock").exists()
    has_static_files = (Path(settings.STATIC_ROOT) / "staticfiles.json").exists()
    return bool(read_secret_key() or (was_started and has_static_files) or _latest_backup())


def _latest_backup() -> Path | None:
    """Return the latest of the backups that the site took by itself, even if daily ones are now off."""
    daily = daily_backups_in(settings.BACKUP_DIR or DATA_DIR / "backups")
    readable = [file for file in (*daily, *upgrade_backups.oldest_first()) if backups.schema_in(file)]
    return max(readable, key=lambda file: file.stat().st_mtime, default=None)


def _database_is_lost() -> CommandError:
    return CommandError(
        f"The database {connection.settings_dict['NAME']} is missing or empty, but {DATA_DIR} has had a site. "
        f"Put it back, or correct GOLF_DATA_DIR or DATABASE_URL. {_about_a_stray_log()}{_how_to_restore()} "
        "To begin afresh with no players, run `golfsite migrate --afresh`."
    )


def _key_is_lost() -> CommandError:
    return CommandError(
        f"The secret key {KEY_FILE} is missing or empty. "
        f"Put it back, or correct GOLF_DATA_DIR or GOLF_SECRET_KEY. {_how_to_restore()} "
        "To begin afresh with a new key, which signs everyone out and costs guests their games, "
        "run `golfsite migrate --afresh`."
    )


def _about_a_stray_log() -> str:
    """Return a warning if a crash has left SQLite's log, which it would apply to any file that is put beside it."""
    log = Path(f"{connection.settings_dict['NAME']}-wal")
    if connection.vendor == "sqlite" and log.exists() and log.stat().st_size:
        return f"Unless you put back the very same file, first move {log} away, since it would damage a copy. "
    return ""


def _how_to_restore() -> str:
    if backup := _latest_backup():
        return f"To get it from the latest backup, run `golfsite restore {shlex.quote(str(backup))}`."
    return "No backup was found. If you have one, run `golfsite restore FILE`."
