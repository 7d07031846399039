"""A connection that goes silent must fail, or it would hold its thread for ever.

No setting does this. libpq's time-outs end once it has connected, a server that cannot be heard
cannot report its own, and a stalled proxy goes on answering TCP keep-alives.
"""

from typing import Any

import psycopg
from django.db.backends.postgresql import base
from psycopg.pq import TransactionStatus

CONNECT_SECONDS = 4
REPLY_SECONDS = 10  # inside Twilio's 15
ABANDONED_SECONDS = 60  # after which the server frees the locks of a client that has gone silent


class _Connection(psycopg.Connection[Any]):
    reply_seconds: float | None = None

    def wait(self, gen: Any, interval: float = 0.1, timeout: float | None = None) -> Any:
        try:
            return super().wait(gen, interval, timeout or self.reply_seconds)
        except psycopg.OperationalError:
            if self.pgconn.transaction_status == TransactionStatus.ACTIVE:  # there was no reply
                self.close()
            raise


class DatabaseWrapper(base.DatabaseWrapper):
    def get_new_connection(self, conn_params: dict[str, Any]) -> _Connection:
        conn_params.setdefault("connect_timeout", CONNECT_SECONDS)
        connection = _Connection.connect(**conn_params)
        connection.reply_seconds = REPLY_SECONDS
        return connection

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
