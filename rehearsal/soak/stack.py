"""The servers and processes of one soak. It touches only those that it made."""

import json
import os
import re
import secrets
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit

import psycopg
from psycopg.sql import SQL, Identifier
from redis import Redis

HOST = "127.0.0.1"
START_SECONDS = 90
PROJECT = Path(__file__).parents[2]
JSON_LINE = re.compile(r'\{"at": .*\}')
LOST_CONNECTIONS = {
    "builtins.BrokenPipeError",
    "builtins.ConnectionResetError",
    "psycopg.OperationalError",
    "psycopg.errors.AdminShutdown",
    "redis.exceptions.ConnectionError",
}


class SoakFailed(Exception):
    pass


def free_port() -> int:
    with socket.create_server((HOST, 0)) as listener:
        port: int = listener.getsockname()[1]
    return port


@contextmanager
def own_database(server_url: str) -> Iterator[str]:
    """A new database on that server, and its URL. The one that the URL names is left alone."""
    name = f"holdfor_soak_{secrets.token_hex(4)}"
    parts = urlsplit(server_url)
    with psycopg.connect(server_url, autocommit=True) as server:
        server.execute(SQL("CREATE DATABASE {}").format(Identifier(name)))
        try:
            yield f"{parts.scheme}://{parts.netloc}/{name}?{parts.query}"
        finally:
            server.execute(SQL("DROP DATABASE {} WITH (FORCE)").format(Identifier(name)))


class Stack:
    """Redis, gunicorn, three Celery workers and beat, each with a log in `folder`."""

    def __init__(
        self,
        folder: Path,
        database_url: str,
        network_url: str,
        app: str = "rehearsal.soak.repeated_tasks",
    ) -> None:
        self._folder = folder
        self._database_url = database_url
        self._web_port, self._redis_port = free_port(), free_port()
        self._running: dict[str, subprocess.Popen[bytes]] = {}
        # Nothing of a real installation is passed on.
        self.environment = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith(("HOLDFOR_", "CELERY_", "GUNICORN_"))
        } | {
            "DJANGO_SETTINGS_MODULE": "rehearsal.soak.settings",
            "DATABASE_URL": database_url,
            "REDIS_URL": f"redis://{HOST}:{self._redis_port}",
            "HOLDFOR_DATA": str(folder),
            "HOLDFOR_PUBLIC_URL": f"http://{HOST}:{self._web_port}",
            "HOLDFOR_SECRET_KEY": secrets.token_urlsafe(50),
            "PGOPTIONS": "-c synchronous_commit=off",  # the data need not outlast a power cut
            "PYTHONPATH": str(PROJECT),
            "SOAK_FOLDER": str(folder),
            "SOAK_NETWORK_URL": network_url,
            "TMPDIR": str(folder),
        }
        celery = f"-m celery --app {app}"
        worker = f"{celery} worker --concurrency 2 --without-mingle --without-gossip"
        python = {
            "web": f"-m gunicorn holdfor.wsgi --bind {HOST}:{self._web_port}"
            " --preload --workers 2 --threads 4 --no-control-socket",
            "worker-1": f"{worker} --queues calls --hostname calls-1",
            "worker-2": f"{worker} --queues calls --hostname calls-2",
            "alerts": f"{worker} --queues alerts --hostname alerts",
            "beat": f"{celery} beat",
        }
        redis = ["redis-server", "--bind", HOST, "--port", str(self._redis_port), "--save", ""]
        self._commands = {"redis": redis} | {
            name: ["nice"] * ("--queues calls" in words) + [sys.executable, *words.split()]
            for name, words in python.items()
        }

    @property
    def pids(self) -> dict[str, int]:
        return {name: process.pid for name, process in self._running.items()}

    @property
    def upsets(self) -> dict[str, Callable[[], None]]:
        return {f"killed {name}": partial(self._restart, name) for name in self._commands} | {
            "emptied Redis": self._empty_redis,
            "cut the database's connections": self._cut_connections,
        }

    @contextmanager
    def running(self) -> Iterator[None]:
        try:
            self._start("redis")
            self._wait_for(self._redis_port)
            self._start("web")
            for name in self._commands.keys() - self._running.keys() - {"beat"}:
                self._start(name)
            self._wait_for(self._web_port)
            self._start("beat")  # last, since it starts the dialling
            yield
        finally:
            for name in list(self._running):
                self._kill(name)

    @contextmanager
    def stopped(self, name: str) -> Iterator[None]:
        self._kill(name)
        yield
        self._start(name)
        self._wait_for(self._redis_port)

    def check_alive(self) -> None:
        for name, process in self._running.items():
            if process.poll() is not None:
                raise SoakFailed(f"{name} stopped by itself. See {name}.log.")

    def surprises(self) -> Iterator[str]:
        """Logged errors that no upset accounts for, such as a deadlock or a broken constraint."""
        for log in sorted(self._folder.glob("*.log")):
            for line in log.read_text().splitlines():
                errors = json.loads(line).get("errors", []) if JSON_LINE.fullmatch(line) else []
                causes = [error["type"] for error in errors]
                if causes and LOST_CONNECTIONS.isdisjoint(causes):
                    yield f"Unexpected error in {log.name}: {' from '.join(causes)}"

    def _start(self, name: str) -> None:
        with (self._folder / f"{name}.log").open("ab") as log:
            self._running[name] = subprocess.Popen(
                self._commands[name],
                cwd=self._folder,
                env=self.environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                process_group=0,  # so that its children are killed with it
            )

    def _kill(self, name: str) -> None:
        process = self._running.pop(name)
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()

    def _restart(self, name: str) -> None:
        with self.stopped(name):
            if name == "redis":
                time.sleep(1)  # the others take about that long to start

    def _wait_for(self, port: int) -> None:
        deadline = time.monotonic() + START_SECONDS
        while time.monotonic() < deadline:
            self.check_alive()
            with suppress(ConnectionError), socket.create_connection((HOST, port)):
                return
            time.sleep(0.1)
        raise SoakFailed(f"Nothing came to listen on port {port}.")

    def _empty_redis(self) -> None:
        with Redis(HOST, self._redis_port) as redis:
            redis.flushall()

    def _cut_connections(self) -> None:
        """All to this database, but for the soak's own."""
        with psycopg.connect(self._database_url, autocommit=True) as database:
            database.execute(
                "SELECT pg_terminate_backend(pid) FROM pg_stat_activity"
                " WHERE datname = current_database() AND backend_type = 'client backend'"
                " AND pid <> pg_backend_pid() AND application_name <> 'soak'"
            )
