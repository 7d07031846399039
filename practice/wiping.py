"""SQLite overwrites what is deleted, but its log keeps the old pages until it is emptied."""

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


def _empty_the_log(database: Path) -> None:
    with closing(sqlite3.connect(database, timeout=SECONDS_WAITED)) as own:
        is_busy = own.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
    if is_busy:
        again = threading.Timer(SECONDS_BETWEEN_TRIES, _empty_the_log, [database])
        again.daemon = True
        again.start()
