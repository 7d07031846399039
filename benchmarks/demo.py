"""`holdfor demo`, from the command to a signed-in page."""

import csv
import subprocess
import sys
import time
from collections.abc import Iterator
from urllib.parse import urlsplit

from django.conf import settings

from benchmarks import people
from benchmarks.figures import Figure, shown
from benchmarks.installation import Installation
from benchmarks.processes import HOLDFOR, Cost, megabytes, started, wait_for_page, watch

OWN_ROWS = 1000
WATCH_SECONDS = 4  # for the first calls to start
BARE_SERVER = """
import sys, waitress
from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.http import HttpResponse
from django.urls import path
settings.configure(ROOT_URLCONF=__name__, ALLOWED_HOSTS=["127.0.0.1"])
urlpatterns = [path("", lambda request: HttpResponse())]
waitress.serve(get_wsgi_application(), listen=sys.argv[1])
"""


def _demo(*options: str) -> Cost:
    began = time.monotonic()
    with started([HOLDFOR, "demo", "--no-browser", *options], subprocess.PIPE) as process:
        assert process.stdout
        wait_for_page(next(line for line in process.stdout if "http://" in line).strip(), process)
        answered = time.monotonic()
        running = watch(process.pid, lambda: time.monotonic() < answered + WATCH_SECONDS)
    return Cost(answered - began, running.megabytes)


def _bare_server() -> Cost:
    began = time.monotonic()
    with started([sys.executable, "-c", BARE_SERVER, urlsplit(settings.PUBLIC_URL).netloc]) as bare:
        wait_for_page(settings.PUBLIC_URL, bare)
        return Cost(time.monotonic() - began, megabytes(bare.pid))


def measure(installation: Installation) -> Iterator[Figure]:
    path, rows = installation.folder / "list.csv", people.due_today(range(OWN_ROWS))
    with path.open("w", newline="") as file:
        csv.writer(file).writerows([rows[0], *(row.values() for row in rows)])
    costs = (_demo(), _demo(f"--import={path}", "--today=2027-03-11"), _bare_server())
    small, large, bare = (f"{shown(each.seconds)}, {each.megabytes:.0f} MB" for each in costs)
    met = all(each.seconds < 4 and each.megabytes < 300 for each in costs[:2])
    yield Figure(
        "`holdfor demo` to a page",
        f"{small} (with {OWN_ROWS:,} rows of a list: {large})",
        f"bare Django {bare}",
        "under 4 s and 300 MB",
        met,
    )
