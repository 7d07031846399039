import pytest
from django.db import connection
from django.db.backends.sqlite3.base import DatabaseWrapper

from rehearsal.empty_database import create_tables


def schema(database):
    look = database.introspection
    with database.cursor() as cursor:
        tables = {
            table: (
                {
                    (c.name, c.type_code, c.null_ok)
                    for c in look.get_table_description(cursor, table)
                },
                sorted(
                    repr(sorted(each.items()))
                    for each in look.get_constraints(cursor, table).values()
                ),
            )
            for table in look.table_names(cursor)
            if table != "django_migrations"
        }
        cursor.execute("SELECT sql FROM sqlite_master WHERE type = 'trigger'")
        return tables, set(cursor.fetchall())


@pytest.mark.skipif(connection.vendor != "sqlite", reason="a rehearsal is always on SQLite")
def test_it_has_the_columns_constraints_and_triggers_that_migrating_gives(db):
    fresh = DatabaseWrapper(connection.settings_dict | {"NAME": ":memory:"})
    create_tables(fresh)
    tables, triggers = schema(fresh)
    assert (tables, triggers) == schema(connection)
    assert "calls_call" in tables
    assert triggers
