"""A throwaway installation for one row: its folder, database, clock and telephone network."""

import os
import signal
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

import django
from django.core.management import call_command

from benchmarks.figures import Figure
from rehearsal.network import Network
from rehearsal.soak import clock
from rehearsal.soak.stack import Stack, own_database

MOST_SECONDS_A_ROW = 900
ON_SERVERS = ("load", "overload")  # PostgreSQL, Redis, gunicorn and Celery


@dataclass(frozen=True)
class Installation:
    folder: Path
    stack: Stack  # not yet running
    network: Network  # takes calls and texts, but is never driven: the row plays the far end


def measure_row(row: str, on_postgres: bool) -> list[Figure]:
    # Leaving by way of an exception is what stops the processes and drops the database.
    for number in (signal.SIGALRM, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, _stop)
    signal.alarm(MOST_SECONDS_A_ROW)
    with ExitStack() as made:
        folder = Path(made.enter_context(tempfile.TemporaryDirectory(prefix="holdfor-bench-")))
        server = os.environ.get("DATABASE_URL") or "postgresql:///postgres"
        database_url = (
            made.enter_context(own_database(server)) if on_postgres or row in ON_SERVERS else ""
        )
        accounts: dict[str, str] = {}
        network = made.enter_context(Network(clock.now, accounts, lambda _: Person()))
        stack = Stack(folder, database_url, network.url, app="holdfor.celery")
        stack.environment["DJANGO_SETTINGS_MODULE"] = "benchmarks.settings"
        del stack.environment["PGOPTIONS"]  # every commit waits for the disk, as in real use
        if row not in ON_SERVERS:
            del stack.environment["REDIS_URL"]
        os.environ.clear()
        os.environ.update(stack.environment)
        os.environ["PGAPPNAME"] = "benchmark"
        django.setup()
        from rehearsal import surgery
        from rehearsal.people import Person
        from rehearsal.soak.population import CALLING_STARTS

        accounts[surgery.ACCOUNT_SID] = surgery.AUTH_TOKEN
        clock.set_to(CALLING_STARTS, speed=1)
        call_command("migrate", verbosity=0, skip_checks=True)
        installation = Installation(folder, stack, network)
        figures: Iterator[Figure] = import_module(f"benchmarks.{row}").measure(installation)
        return list(figures)


def _stop(number: int, _: object) -> None:
    raise SystemExit(1) if number != signal.SIGALRM else TimeoutError("The row took too long.")
