"""The pages of every day, with a thousand Review Items behind them and with a hundred thousand."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import timedelta

from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from benchmarks.figures import Figure, percentile, shown, timed
from benchmarks.history import DAYS_KEPT, History
from benchmarks.installation import Installation
from practice.models import Practice
from rehearsal.soak.population import DUE_DAY
from review.models import ReviewItem, Standing

SMALL, LARGE = 1000, 100_000


@dataclass(frozen=True)
class Page:
    name: str
    path: str
    posted: dict[str, str] | None = None
    most_seconds: float = 0.1


def _daily(practice: Practice) -> list[Page]:
    item = practice.items.filter(standing=Standing.BOOKED).earliest("pk")
    year = f"/reports/?first={DUE_DAY - timedelta(days=DAYS_KEPT + 1)}"
    return [
        Page("Board", "/"),
        Page("Item", f"/checkins/{item.checkin_id}/"),
        Page("Search by surname", "/patients/", {"q": item.patient.surname[:5]}),
        Page("Search that fits everyone", "/patients/", {"q": item.patient.first_name}),
        Page("Search by NHS number", "/patients/", {"q": item.patient.patient_ref}),
        Page("Search by part of a number", "/patients/", {"q": item.patient.phone[-4:]}),
        Page("Reports, 30 days", "/reports/", most_seconds=0.5),
        Page("Reports, a year", year, most_seconds=0.5),
    ]


def measure(installation: Installation) -> Iterator[Figure]:
    return measure_pages(_daily, visits=40)


def measure_pages(pages_of: Callable[[Practice], list[Page]], visits: int) -> Iterator[Figure]:
    history = History(transcripts=True)
    pages = [Page("", "/bare/"), *pages_of(history.practice)]
    (browser := Client(SERVER_NAME="127.0.0.1")).force_login(history.admin)
    sizes = []
    for items in (SMALL, LARGE):
        history.grow(ReviewItem, items)
        sizes.append([_visit(browser, page, visits) for page in pages])
    (_, _, (bare, _)), *visited = zip(pages, *sizes, strict=True)
    for page, (small, few), (large, many) in visited:
        yield Figure(
            f"{page.name}, p95",
            f"{shown(small)}, {few} queries",
            f"{shown(large)}, {many} queries",
            f"bare page {shown(bare)}",
            f"under {shown(page.most_seconds)}, no more queries",
            max(small, large) < page.most_seconds and many <= few,
        )


def _visit(browser: Client, page: Page, visits: int) -> tuple[float, int]:
    def visit() -> None:
        posted = page.posted is not None
        response = browser.post(page.path, page.posted) if posted else browser.get(page.path)
        assert response.status_code == 200, page

    visit()
    counts = []
    for _ in range(2):  # now and then a visit also notes that the person is active
        with CaptureQueriesContext(connection) as queries:
            visit()
        counts.append(len(queries))
    return percentile([timed(visit) for _ in range(visits)], 95), min(counts)
