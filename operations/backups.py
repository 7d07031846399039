"""Copying the database out and back, with each database's own tools."""

import os
import shutil
import sqlite3
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.db import connection
from django.utils import timezone

from practice.errors import NotAllowed
from practice.installation import is_set_up
from practice.models import Practice

# Part of the load itself, so that there is no moment at which the old data could dial.
_PAUSE = f"UPDATE {Practice._meta.db_table} SET paused_reason = '{Practice.Pause.RESTORED}'"
_IN_USE = "The database is in use. Stop HoldFor's web server, workers and beat first."
_WOULD_OVERWRITE = "There is already a database here. Add --replace to put it aside and restore."


@contextmanager
def _scratch_file(folder: Path) -> Iterator[Path]:
    """For this account alone, and on the same disk as the place that it will be moved to."""
    with tempfile.TemporaryDirectory(dir=folder, prefix=".holdfor-") as private:
        file = Path(private, "copy")
        file.touch(mode=0o600)
        yield file


def save(file: Path) -> None:
    """A consistent copy, even during calls. It has its name only once it is whole."""
    with _scratch_file(file.parent) as partial:
        if connection.vendor == "sqlite":
            with connection.cursor() as cursor:
                cursor.execute("VACUUM INTO %s", [str(partial)])
        else:
            _run("pg_dump", "--format=custom", "--no-owner", "--no-acl", f"--file={partial}")
        with partial.open("r+b") as written:
            os.fsync(written.fileno())
        partial.rename(file)


def load(file: Path, *, replace: bool) -> Path | None:
    """Gives the place where what was there before has been put."""
    stamp = f"before-restore-{timezone.now():%Y%m%d-%H%M%S-%f}"
    if connection.vendor == "sqlite":
        return _load_sqlite(file, stamp, replace)
    return _load_postgresql(file, stamp, replace)


def _load_sqlite(file: Path, stamp: str, replace: bool) -> Path | None:
    database = Path(connection.settings_dict["NAME"])
    if database.exists() and not replace:
        raise NotAllowed(_WOULD_OVERWRITE)
    connection.close()
    with _scratch_file(database.parent) as staged:
        shutil.copyfile(file, staged)
        _check_and_pause(staged)
        aside = database.with_name(f"{stamp}.sqlite3") if database.exists() else None
        if aside:
            _check_nobody_has_it_open(database)
        for suffix in ("", "-wal", "-shm"):  # a log left by a crash must not meet the new file
            if (part := Path(f"{database}{suffix}")).exists():
                part.rename(f"{aside}{suffix}") if aside else part.unlink()
        staged.rename(database)
    return aside


def _check_and_pause(staged: Path) -> None:
    try:
        with closing(sqlite3.connect(staged, isolation_level=None)) as copy:
            whole = copy.execute("PRAGMA integrity_check").fetchone() == ("ok",)
            copy.execute("PRAGMA secure_delete=ON")
            copy.execute(_PAUSE)
    except sqlite3.DatabaseError:
        whole = False
    if not whole:
        raise NotAllowed("That is not a whole SQLite backup of HoldFor. Nothing was changed.")


def _check_nobody_has_it_open(database: Path) -> None:
    """SQLite leaves WAL mode only for its sole connection. A ruined file is in nobody's use."""
    try:
        with closing(sqlite3.connect(database, timeout=1)) as old:
            old.execute("PRAGMA journal_mode=DELETE")
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorname.startswith("SQLITE_BUSY"):
            raise NotAllowed(_IN_USE) from None


def _load_postgresql(file: Path, stamp: str, replace: bool) -> Path | None:
    tables = connection.introspection.table_names()
    if tables and not replace:
        raise NotAllowed(_WOULD_OVERWRITE)
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() "
            "AND pid <> pg_backend_pid() AND backend_type = 'client backend'"
        )
        if cursor.fetchone():
            raise NotAllowed(_IN_USE)
    if tables and not is_set_up():
        raise NotAllowed("This database holds something other than HoldFor. Use an empty one.")
    aside = file.with_name(f"{stamp}.dump") if tables else None
    drops = [f"DROP TABLE {connection.ops.quote_name(table)} CASCADE;" for table in tables]
    with _scratch_file(Path(tempfile.gettempdir())) as script:
        options = ["--clean", "--if-exists", "--no-owner", "--no-acl", f"--file={script}"]
        cause = "That is not a whole PostgreSQL backup that this pg_restore can read. "
        _run("pg_restore", *options, str(file.resolve()), cause=cause)
        if aside:
            save(aside)
        connection.close()
        _run(
            *("psql", "--no-psqlrc", "--single-transaction", "--set=ON_ERROR_STOP=1"),
            f"--command={' '.join(drops)}",
            f"--file={script}",
            f"--command=RESET search_path; {_PAUSE}",
        )
    return aside


def _run(*command: str, cause: str = "") -> None:
    """The password goes in the environment, where other accounts cannot list it."""
    database = connection.settings_dict
    given = {
        "PGDATABASE": database["NAME"],
        "PGUSER": database["USER"],
        "PGPASSWORD": database["PASSWORD"],
        "PGHOST": database["HOST"],
        "PGPORT": database["PORT"],
        **{f"PG{name.upper()}": value for name, value in database["OPTIONS"].items()},
    }
    environment = os.environ | {name: str(value) for name, value in given.items() if value}
    try:
        subprocess.run(command, env=environment, check=True, capture_output=True, text=True)
    except FileNotFoundError:
        raise NotAllowed(f"Install PostgreSQL's client tools: {command[0]} is missing.") from None
    except subprocess.CalledProcessError as failure:
        raise NotAllowed(f"{cause}Nothing was changed. {failure.stderr.strip()}") from None
