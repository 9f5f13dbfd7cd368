"""Mend a database that an earlier version left when it was killed between a migration's commit and its record.

Django would run that migration again at every start, and fail on a table or a column that is there already.
"""

from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.migrations.state import ProjectState

Columns = set[tuple[str, str]]  # Each is a table's name and a column's.


def record_a_migration_that_was_only_committed() -> None:
    """Record an app's next migration if the database has the columns that it adds and lacks those that it removes.

    Only a next one can be in that state, since the kill ended the upgrade. One that changes no column is run again.
    """
    loader = MigrationLoader(connection)
    for key, node in loader.graph.node_map.items():
        is_next = key not in loader.applied_migrations and all(
            each.key in loader.applied_migrations for each in node.parents
        )
        if is_next and _has_changed_the_columns(loader, key):
            MigrationRecorder(connection).record_applied(*key)


def _has_changed_the_columns(loader: MigrationLoader, key: tuple[str, str]) -> bool:
    before, after = (_columns_in(loader.project_state(key, at_end=at_end)) for at_end in (False, True))
    changed = before ^ after
    return bool(changed) and _columns_in_the_database() & changed == after & changed


def _columns_in(state: ProjectState) -> Columns:
    models = state.apps.get_models(include_auto_created=True)
    return {(model._meta.db_table, str(field.column)) for model in models for field in model._meta.local_fields}


def _columns_in_the_database() -> Columns:
    with connection.cursor() as cursor:
        return {
            (table, column.name)
            for table in connection.introspection.table_names(cursor)
            for column in connection.introspection.get_table_description(cursor, table)
        }
