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
