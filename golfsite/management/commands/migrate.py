"""This is Django's `migrate`, made safe for stored data. Every other command that migrates goes through it."""

from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from django.apps import apps
from django.core.management import CommandError, call_command
from django.core.management.commands import migrate
from django.db import OperationalError, connection, transaction
from django.db.migrations import Migration
from django.db.migrations.exceptions import MigrationSchemaMissing
from django.db.models.signals import pre_migrate

from golfsite.config.data_folder import has_a_secret_key, store_secret_key, stored_secret_key
from golfsite.storage import database, locks, lost_data, upgrade_backups
from golfsite.storage.unrecorded_migrations import record_a_migration_that_was_only_committed


def bring_up_to_date(*target: str, **options: bool) -> None:
    """Migrate to the latest schema, or to the target. Nothing is printed unless there is stored data to migrate."""
    call_command("migrate", *target, verbosity=0, interactive=False, **options)


class Command(migrate.Command):
    help = "Back the stored data up, and bring the database up to date. `golfsite serve` does this by itself."
    stealth_options = ("back_up", "restoring")

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)  # type: ignore[arg-type]
        parser.add_argument("--afresh", action="store_true", help="make a new database or secret key if one is lost")

    def get_check_kwargs(self, options: dict[str, Any]) -> dict[Any, Any]:
        """Leave the database out of Django's checks, so that `handle` is the one to say why it does not open."""
        return {}

    def handle(self, *args: Any, back_up: bool = True, restoring: bool = False, **options: Any) -> None:
        if not (options["afresh"] or restoring):
            lost_data.refuse_lost_data()
        database.require_database_opens()
        if options["plan"] or options["check_unapplied"] or options["prune"]:  # These run no migration.
            super().handle(*args, **options)
            return
        self._should_back_up = back_up
        try:
            with locks.one_start_at_a_time(), self._watching_the_migrations():
                upgrade_backups.refuse_data_of_a_later_version()
                record_a_migration_that_was_only_committed()
                super().handle(*args, **options)
                upgrade_backups.note_the_upgrade_has_finished()
                if not restoring:
                    _finish_setting_up()
        except MigrationSchemaMissing as error:
            cause = str(error.__context__).partition("\n")[0]
            raise CommandError(
                f"Cannot make a table: {cause}. The user in DATABASE_URL must own the database."
            ) from error
        except OperationalError as error:
            cause = str(error).partition("\n")[0]
            raise CommandError(f"Cannot migrate the database: {cause}. The next start goes on from here.") from error

    def migration_progress_callback(self, action: str, migration: Any = None, fake: bool = False) -> None:
        """Django calls this just before it runs a migration, and again once it has recorded it."""
        if action in ("apply_start", "unapply_start"):
            if self._has_data:
                self._say(f"Migrating, step {self._steps.index(migration) + 1} of {len(self._steps)}: {migration}")
            self._open_migration.enter_context(_committed_with_its_record(migration))
        elif action in ("apply_success", "unapply_success"):
            self._open_migration.close()
        if not self._has_data:
            super().migration_progress_callback(action, migration, fake)

    @contextmanager
    def _watching_the_migrations(self) -> Iterator[None]:
        """Hear of Django's plan before it is carried out, and roll back a migration that raises an error."""
        with ExitStack() as self._until_the_end, ExitStack() as self._open_migration:
            games = apps.get_app_config("games")
            pre_migrate.connect(self._before_the_first_migration, sender=games)
            self._until_the_end.callback(pre_migrate.disconnect, self._before_the_first_migration, sender=games)
            yield

    def _before_the_first_migration(self, plan: list[tuple[Migration, bool]], **signal: Any) -> None:
        self._steps = [migration for migration, _ in plan]
        self._has_data = database.has_data()
        if not plan:
            return
        self._until_the_end.enter_context(locks.no_server_running())
        if self._has_data and self._should_back_up:
            self._back_up()

    def _back_up(self) -> None:
        if backup := upgrade_backups.of_an_unfinished_upgrade():
            self._say("Going on with an upgrade that was cut short.")
        else:
            self._say("The stored data has to be migrated. Backing it up first...")
            backup = upgrade_backups.take()
        self._say(f"The backup from before the upgrade, which holds the secret key, is {backup}")
        self._say(f"The site deletes it after {upgrade_backups.DAYS_KEPT} days. To keep it, copy it elsewhere.")
        for earlier in upgrade_backups.oldest_first():
            if earlier != backup:
                self._say(f"An earlier upgrade's backup is deleted within that time too: {earlier}")

    def _say(self, line: str) -> None:
        self.stdout.write(line)
        self.stdout.flush()


def _finish_setting_up() -> None:
    """Take the database for the site's, and store a key if there is none. This is the only place that makes one."""
    database.note_no_restore_is_under_way()
    if not has_a_secret_key() and database.holds_a_site():
        store_secret_key(stored_secret_key())


@contextmanager
def _committed_with_its_record(migration: Migration) -> Iterator[None]:
    """Make a migration and its record one transaction. Django alone records one with deferred SQL after its commit.

    SQLite can change a table only with its foreign keys switched off, which it cannot do inside a transaction. Django
    still checks them all at the end of the migration.
    """
    with ExitStack() as stack:
        if migration.atomic:
            stack.enter_context(connection.constraint_checks_disabled())
            stack.enter_context(transaction.atomic())
        yield
