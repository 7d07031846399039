"""A database that version 0.1.0 wrote, in place of the tests' own. See write_released.py."""

import gc
import lzma
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from django.core.management import call_command
from django.db import connection

from operations import backups
from operations.doctor import database_check
from rehearsal import clock
from tests.story import at

HERE = Path(__file__).parent


def _load(file):
    gc.collect()  # an earlier test's threads may have ended with their connections open
    backups.load(file, replace=True).unlink()
    with connection.cursor() as cursor:
        cursor.execute("UPDATE practice_practice SET paused_reason = ''")  # loading paused it


def _unpack(file):
    if connection.vendor == "sqlite":
        with closing(sqlite3.connect(file)) as database:
            statements = lzma.decompress((HERE / "0.1.0.sqlite.sql.xz").read_bytes())
            database.executescript(f"PRAGMA synchronous=OFF; {statements.decode()}")
    else:
        shutil.copy(HERE / "0.1.0.postgresql.dump", file)


@pytest.fixture(scope="session")
def kept(tmp_path_factory):
    """Backups that the tests share, since migrating is slow."""
    return tmp_path_factory.mktemp("upgrade")


@pytest.fixture
def released_backup(transactional_db, kept):
    """As `holdfor backup` wrote it, just after three o'clock, with two calls on the line."""
    file, empty = kept / "released", kept / "empty"
    if not file.exists():
        backups.save(empty)
        _unpack(file)
    clock.set_to(at("15:02"))
    yield file
    if not database_check().met:  # a migration failed, and other tests need today's tables
        _load(empty)


@pytest.fixture
def released(released_backup):
    _load(released_backup)


@pytest.fixture
def upgraded(released_backup, kept):
    if (migrated := kept / "migrated").exists():
        _load(migrated)
    else:
        _load(released_backup)
        call_command("migrate", verbosity=0)
        backups.save(migrated)
