"""Django's PostgreSQL backend, with a limit on every reply and with prepared statements.

A connection that goes silent must fail, or it would hold its thread for ever. No setting does this.
libpq's time-outs end once it has connected, a server that cannot be heard cannot report its own,
and a stalled proxy goes on answering TCP keep-alives.
"""

import time
from typing import Any

import psycopg
from django.db.backends.postgresql import base
from psycopg.pq import TransactionStatus

CONNECT_SECONDS = 4
REPLY_SECONDS = 10  # inside Twilio's 15
ABANDONED_SECONDS = 60  # after which the server frees the locks of a client that has gone silent
TRUSTED_SECONDS = 1  # after a reply, so that a busy connection is not tested before every request
PREPARED_AFTER, MOST_PREPARED = 2, 300  # uses of a statement, and statements on a connection


class _Connection(psycopg.Connection[Any]):
    reply_seconds: float | None = None
    replied_at = 0.0

    def wait(self, gen: Any, interval: float = 0.1, timeout: float | None = None) -> Any:
        try:
            reply = super().wait(gen, interval, timeout or self.reply_seconds)
        except psycopg.OperationalError:
            if self.pgconn.transaction_status == TransactionStatus.ACTIVE:  # there was no reply
                self.close()
            raise
        self.replied_at = time.monotonic()
        return reply


class DatabaseWrapper(base.DatabaseWrapper):
    def get_new_connection(self, conn_params: dict[str, Any]) -> _Connection:
        conn_params.setdefault("connect_timeout", CONNECT_SECONDS)
        connection = _Connection.connect(**conn_params)
        connection.reply_seconds = REPLY_SECONDS
        # Django's own cursors put their values into the SQL, and are never prepared.
        connection.prepare_threshold, connection.prepared_max = PREPARED_AFTER, MOST_PREPARED
        return connection

    def preparing_cursor(self) -> Any:
        """The server plans its statements once, which costs more than running most of them."""
        self.close_if_health_check_failed()
        self.ensure_connection()
        with self.wrap_database_errors:
            return self._prepare_cursor(psycopg.Cursor(self.connection))  # type: ignore[attr-defined]

    def is_usable(self) -> bool:
        connection = self.connection
        if self.errors_occurred or time.monotonic() - connection.replied_at > TRUSTED_SECONDS:
            return super().is_usable()
        try:
            # Neither read waits. A server that has hung up sends its reason, and then the end.
            connection.pgconn.consume_input()
            connection.pgconn.consume_input()
        except psycopg.Error:
            return False
        return True

    def init_connection_state(self) -> None:
        super().init_connection_state()
        self._end_idle_transactions_after(ABANDONED_SECONDS)

    def prepare_database(self) -> None:
        """`migrate` calls this first, and may take as long as it needs."""
        self.ensure_connection()
        self.connection.reply_seconds = None
        self._end_idle_transactions_after(0)

    def _end_idle_transactions_after(self, seconds: int) -> None:
        self.connection.execute(f"SET idle_in_transaction_session_timeout = '{seconds}s'")
