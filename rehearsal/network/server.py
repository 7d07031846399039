"""Serves the REST API on loopback."""

import json
import logging
import socket
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from urllib.parse import parse_qsl

from rehearsal.network.api import Answer, Api, server_error
from rehearsal.network.faults import CreateAnswer

logger = logging.getLogger(__name__)

HOST = "127.0.0.1"
MAX_REQUEST_BYTES = 1_000_000


class Server(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 1024

    def __init__(self, api: Api) -> None:
        super().__init__((HOST, 0), Handler)
        self.api = api
        self.port: int = self.server_address[1]
        self.connections: set[socket.socket] = set()
        self._stopping = False
        self._thread = threading.Thread(target=self._accept, name="network", daemon=True)
        self._thread.start()

    def stop(self) -> None:
        if self._stopping:
            return
        self._stopping = True
        # A connection wakes the accepting thread at once, where `shutdown` would poll.
        socket.create_connection((HOST, self.port)).close()
        self._thread.join()
        self.server_close()
        for connection in list(self.connections):
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    def _accept(self) -> None:
        while not self._stopping:
            self.handle_request()


class Handler(BaseHTTPRequestHandler):
    server: Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self) -> None:
        self.server.connections.add(self.connection)
        try:
            # A client that gave up waiting is one of the things being rehearsed.
            with suppress(ConnectionError):
                super().handle()
        finally:
            self.server.connections.discard(self.connection)

    def log_message(self, format: str, *args: object) -> None:
        """Queries hold telephone numbers, so none is logged."""

    def do_GET(self) -> None:
        length = self.headers.get("Content-Length", "0")
        if not (length.isdecimal() and len(length) < 10 and int(length) <= MAX_REQUEST_BYTES):
            self.send_error(413)
            return
        body = self.rfile.read(int(length)).decode(errors="replace")
        path, _, query = self.path.partition("?")
        form = parse_qsl(body if self.command == "POST" else query, keep_blank_values=True)
        authorization = self.headers.get("Authorization", "")
        try:
            answer = self.server.api.answer(self.command, path, form, authorization)
        except Exception:
            logger.exception("The rehearsal network could not answer a request")
            answer = server_error()
        self._send(answer)

    do_POST = do_DELETE = do_GET

    def _send(self, answer: Answer) -> None:
        if isinstance(answer, CreateAnswer):
            if answer is CreateAnswer.NEVER:
                self.rfile.read()  # until the client gives up
            self.close_connection = True
            return
        status, resource = answer
        body = b"" if resource is None else json.dumps(resource).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)
