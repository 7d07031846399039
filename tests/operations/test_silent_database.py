import socket
import threading
from contextlib import suppress

import pytest
from django.db import OperationalError, connection, connections

from operations.postgresql import base

pytestmark = [
    pytest.mark.servers,
    pytest.mark.skipif(
        connection.vendor != "postgresql", reason="SQLite has no connection to lose"
    ),
]


class Relay:
    """Stands between HoldFor and the tests' database, and can stop passing anything on."""

    def __init__(self):
        self.is_silent, self.listener = False, socket.create_server(("127.0.0.1", 0))
        self.host, self.port = connection.connection.info.host, connection.connection.info.port
        threading.Thread(target=self.accept, daemon=True).start()

    def accept(self):
        with suppress(OSError):
            while client := self.listener.accept()[0]:
                if self.host.startswith("/"):
                    server = socket.socket(socket.AF_UNIX)
                    server.connect(f"{self.host}/.s.PGSQL.{self.port}")
                else:
                    server = socket.create_connection((self.host, self.port))
                for ends in ((client, server), (server, client)):
                    threading.Thread(target=self.relay, args=ends, daemon=True).start()

    def relay(self, source, sink):
        with suppress(OSError), source:
            while sent := source.recv(65536):
                if not self.is_silent:
                    sink.sendall(sent)
            sink.shutdown(socket.SHUT_RDWR)


@pytest.fixture
def database(db, monkeypatch):
    monkeypatch.setattr(base, "REPLY_SECONDS", 1)
    monkeypatch.setattr(base, "CONNECT_SECONDS", 2)
    own = connections.create_connection(connection.alias)
    yield own
    own.close()


def ask(database, query="SELECT 1"):
    with database.cursor() as cursor:
        cursor.execute(query)
        return cursor.fetchone()[0]


def test_a_silent_connection_fails_and_is_replaced_once_the_server_is_heard_again(database):
    relay = Relay()
    through = {"HOST": "127.0.0.1", "PORT": relay.listener.getsockname()[1]}
    database.settings_dict = database.settings_dict | through
    assert ask(database) == 1

    relay.is_silent = True
    for _ in ("the open connection", "a new one"):
        with pytest.raises(OperationalError, match="timeout"):
            ask(database)
        database.close_if_unusable_or_obsolete()

    relay.is_silent = False
    assert ask(database) == 1
    relay.listener.close()


def test_the_server_frees_a_silent_clients_locks_and_a_migration_may_take_its_time(database):
    assert ask(database, "SHOW idle_in_transaction_session_timeout") == "1min"
    database.prepare_database()
    assert ask(database, "SELECT 1 FROM pg_sleep(1.2)") == 1


@pytest.fixture
def kept_open(database):
    database.settings_dict = database.settings_dict | {"CONN_MAX_AGE": None}
    return database


def test_a_busy_connection_that_the_server_has_cut_is_replaced_before_it_is_used(kept_open):
    first = ask(kept_open, "SELECT pg_backend_pid()")
    ask(connection, f"SELECT pg_terminate_backend({first}, 500)")
    kept_open.close_if_unusable_or_obsolete()  # as each request begins
    assert ask(kept_open, "SELECT pg_backend_pid()") != first


@pytest.mark.parametrize(("trusted_seconds", "is_tested"), [(60, False), (0, True)])
def test_only_a_connection_that_has_been_idle_is_tested_with_a_query(
    kept_open, monkeypatch, trusted_seconds, is_tested
):
    monkeypatch.setattr(base, "TRUSTED_SECONDS", trusted_seconds)
    pid = ask(kept_open, "SELECT pg_backend_pid()")
    assert kept_open.is_usable()
    last = ask(connection, f"SELECT query FROM pg_stat_activity WHERE pid = {pid}")
    assert (last == "SELECT 1") == is_tested
