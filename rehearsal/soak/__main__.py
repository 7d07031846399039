"""`python -m rehearsal.soak`. See docs/faults.md."""

import argparse
import os
import random
import shutil
import signal
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import django
import psycopg

from rehearsal.network import Network
from rehearsal.soak import clock
from rehearsal.soak.stack import SoakFailed, Stack, own_database

FEWEST_PATIENTS, MOST_PATIENTS = 80, 6000  # enough to meet every upset; the drama numbers in use
MOST_FAILURES_SHOWN = 20
say: Callable[[str], object] = partial(print, flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m rehearsal.soak")
    add = parser.add_argument
    add("--patients", type=int, default=2000)
    add("--seed", type=int, default=random.randrange(10_000), help="for the people and the upsets")
    add("--limit", type=int, default=1200, help="seconds after which it stops and fails")
    asked = parser.parse_args()
    if not FEWEST_PATIENTS <= asked.patients <= MOST_PATIENTS:
        parser.error(f"--patients must be from {FEWEST_PATIENTS} to {MOST_PATIENTS}")
    if not shutil.which("redis-server"):
        parser.error("redis-server is not on the PATH")
    # Leaving by way of an exception is what stops the processes and drops the database.
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, _interrupt)

    began, folder = time.monotonic(), Path(tempfile.mkdtemp(prefix="holdfor-soak-"))
    say(f"Soaking {asked.patients} patients, with seed {asked.seed}.")
    try:
        with own_database(os.environ.get("DATABASE_URL") or "postgresql:///postgres") as url:
            failures = _soak(folder, url, asked.patients, asked.seed, asked.limit)
    except (SoakFailed, psycopg.OperationalError) as error:
        failures = [str(error)]
    for failure in failures[:MOST_FAILURES_SHOWN]:
        say(failure)
    if failures:
        sys.exit(f"The soak failed. Failures: {len(failures)}. Its logs are in {folder}.")
    shutil.rmtree(folder)
    say(f"The soak passed in {time.monotonic() - began:.0f} seconds.")


def _interrupt(number: int, _: object) -> None:
    signal.signal(number, signal.SIG_IGN)  # a second one must not cut the cleaning short
    raise SoakFailed("It was interrupted.")


def _soak(folder: Path, database_url: str, patients: int, seed: int, limit: int) -> list[str]:
    # Django can start only once the network has an address, and the town only after Django.
    accounts: dict[str, str] = {}
    with Network(clock.now, accounts, lambda call: town.answer(call)) as network:
        stack = Stack(folder, database_url, network.url)
        os.environ.clear()
        os.environ.update(stack.environment, PGAPPNAME="soak")
        django.setup()
        from practice.models import Practice
        from rehearsal.soak.day import Day
        from rehearsal.soak.population import Town

        town = Town(seed)
        network.faults = town.faults
        day = Day(stack, network, town, patients, seed)
        accounts.update(Practice.objects.values_list("twilio_account_sid", "twilio_auth_token"))
        return day.run(limit, say)


main()
