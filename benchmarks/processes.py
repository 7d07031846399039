"""HoldFor's commands as processes, and what they use. It reads Linux's /proc."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from subprocess import DEVNULL
from urllib.parse import urlsplit

import psycopg
import requests
from django.conf import settings

HOLDFOR = str(Path(sys.executable).with_name("holdfor"))
LOOK_SECONDS = 0.05


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float  # at its peak


def _children(pid: int) -> list[int]:
    listed = map(Path.read_text, Path(f"/proc/{pid}/task").glob("*/children"))
    return list(map(int, " ".join(listed).split()))


def megabytes(pid: int) -> float:
    """Of a process and all beneath it, with shared pages counted once."""
    with suppress(OSError, IndexError):
        own = Path(f"/proc/{pid}/smaps_rollup").read_text().split("Pss:")[1].split()[0]
        return int(own) / 1024 + sum(map(megabytes, _children(pid)))
    return 0


def processor_seconds(pid: int) -> float:
    """Of a process and all beneath it. A thread that has ended is left out."""
    with suppress(OSError):
        threads = map(Path.read_text, Path(f"/proc/{pid}/task").glob("*/schedstat"))
        own = sum(int(each.split()[0]) for each in threads) / 1e9
        return own + sum(map(processor_seconds, _children(pid)))
    return 0


def database_pids() -> list[int]:
    """PostgreSQL's processes that work for this installation, but not for the benchmark."""
    with psycopg.connect(os.environ["DATABASE_URL"]) as database:
        rows = database.execute(
            "SELECT pid FROM pg_stat_activity WHERE application_name <> %s"
            " AND coalesce(datname = current_database(), true)",
            [os.environ["PGAPPNAME"]],
        )
        return [pid for (pid,) in rows]


def watch(pid: int, is_busy: Callable[[], bool]) -> Cost:
    began, peak = time.monotonic(), 0.0
    while is_busy():
        peak = max(peak, megabytes(pid))
        time.sleep(LOOK_SECONDS)
    return Cost(time.monotonic() - began, peak)


def run_holdfor(*words: str, meanwhile: Callable[[], object] = lambda: None) -> Cost:
    with (
        tempfile.TemporaryFile("w+") as errors,
        started([HOLDFOR, *words], stderr=errors.fileno()) as process,
    ):

        def is_busy() -> bool:
            meanwhile()
            return process.poll() is None

        cost = watch(process.pid, is_busy)
        if process.returncode:
            errors.seek(0)
            raise RuntimeError(f"holdfor {words[0]} failed: {errors.read()}")
    return cost


@contextmanager
def started(
    command: list[str], stdout: int = DEVNULL, stderr: int = DEVNULL
) -> Iterator[subprocess.Popen[str]]:
    with subprocess.Popen(
        command, stdin=DEVNULL, stdout=stdout, stderr=stderr, text=True
    ) as process:
        try:
            yield process
        finally:
            process.terminate()


def wait_for_page(url: str, process: subprocess.Popen[str]) -> None:
    while process.poll() is None:
        with suppress(requests.ConnectionError):
            requests.get(url, timeout=60).raise_for_status()
            return
        time.sleep(0.01)
    raise RuntimeError("The server stopped by itself.")


@contextmanager
def serving() -> Iterator[int]:
    """`holdfor serve`, and its process's id."""
    with started([HOLDFOR, "serve", f"--port={urlsplit(settings.PUBLIC_URL).port}"]) as process:
        wait_for_page(f"{settings.PUBLIC_URL}/sign-in/", process)
        yield process.pid
