"""Getting deleted rows out of SQLite's files.

It overwrites what is deleted, but its log keeps the old pages until it is emptied. A row that it
had moved between pages may also leave a stale copy, which only rewriting the file removes.
"""

import sqlite3
import threading
from contextlib import closing
from pathlib import Path

from django.db import connection, transaction

SECONDS_WAITED = 0.1  # writers queue meanwhile
SECONDS_BETWEEN_TRIES = 1


def wipe_deleted_rows() -> None:
    """As soon as this transaction has committed, and nobody is still reading the old rows."""
    if connection.vendor == "sqlite":
        database = Path(connection.settings_dict["NAME"])
        transaction.on_commit(lambda: _empty_the_log(database), robust=True)


def ask_for_a_rewrite() -> None:
    """The requests are counted in the file's own header."""
    if connection.vendor == "sqlite":
        _count_requests(1)


def rewrite_if_asked() -> None:
    """Nothing else can write meanwhile."""
    if connection.vendor == "sqlite" and (asked := _count_requests(0)):
        with connection.cursor() as cursor:
            cursor.execute("VACUUM")
        _count_requests(-asked)


@transaction.atomic
def _count_requests(more: int) -> int:
    with connection.cursor() as cursor:
        cursor.execute("PRAGMA user_version")
        count: int = cursor.fetchone()[0] + more
        if more:
            cursor.execute(f"PRAGMA user_version = {count}")
    return count


def _empty_the_log(database: Path) -> None:
    with closing(sqlite3.connect(database, timeout=SECONDS_WAITED)) as own:
        is_busy = own.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
    if is_busy:
        again = threading.Timer(SECONDS_BETWEEN_TRIES, _empty_the_log, [database])
        again.daemon = True
        again.start()
