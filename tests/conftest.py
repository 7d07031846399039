import gc
from importlib import import_module

import pytest
from django.db import connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.base.operations import BaseDatabaseOperations

from references import second_reader
from rehearsal import clock, surgery
from rehearsal.stage import open_stage
from tests.story import at


def pytest_sessionstart():
    if cause := second_reader.fetch():
        pytest.exit(cause)


@pytest.fixture(autouse=True, scope="session")
def flush_the_audit_trail_too():
    """The database refuses to empty it, so each flush lifts that and puts it back."""
    migration = import_module("holdfor.migrations.0001_audit_is_append_only")
    flush = BaseDatabaseOperations.execute_sql_flush

    def unlocked(operations, statements):
        vendor = operations.connection.vendor
        flush(operations, [*migration.UNLOCK[vendor], *statements, *migration.LOCK[vendor]])

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(BaseDatabaseOperations, "execute_sql_flush", unlocked)
        yield


@pytest.fixture(autouse=True)
def thursday_morning():
    clock.set_to(at("08:00"))


@pytest.fixture
def nothing_else_is_running():
    """A thread of an earlier test may have left its connection open, and a restore refuses that."""
    for each in gc.get_objects():
        if issubclass(type(each), BaseDatabaseWrapper) and each is not connections["default"]:
            if each.connection is not None:
                each.connection.close()
            each.connection = None


@pytest.fixture
def practice(db):
    return surgery.open_practice()


@pytest.fixture
def stage(transactional_db):
    """The real webhooks and Twilio client, on the rehearsal network."""
    with open_stage() as opened:
        yield opened
