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
from board.polling import VERSION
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
    is_poll: bool = False  # one that finds no change


def _daily(practice: Practice) -> list[Page]:
    item = practice.items.filter(standing=Standing.BOOKED).earliest("pk")
    year = f"/reports/?first={DUE_DAY - timedelta(days=DAYS_KEPT + 1)}"
    return [
        Page("Board", "/", most_seconds=0.025),
        Page("Board, a poll that finds no change", "/", most_seconds=0.005, is_poll=True),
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
            f"{page.name}, {LARGE:,} items, p95",
            f"{shown(large)}, {many} queries ({SMALL:,} items: {shown(small)}, {few})",
            f"bare page {shown(bare)}",
            f"under {shown(page.most_seconds)}, no more queries",
            max(small, large) < page.most_seconds and many <= few,
        )


def _visit(browser: Client, page: Page, visits: int) -> tuple[float, int]:
    headers = {"HX-Request": "true"} if page.is_poll else {}

    def visit() -> None:
        if page.posted is not None:
            response = browser.post(page.path, page.posted, follow=True)
        else:
            response = browser.get(page.path, headers=headers)
        assert response.status_code in (200, 204), page
        if page.is_poll:
            headers[VERSION] = response[VERSION]

    visit()
    counts = []
    for _ in range(2):  # now and then a visit also notes that the person is active
        with CaptureQueriesContext(connection) as queries:
            visit()
        counts.append(len(queries))
    return percentile([timed(visit) for _ in range(visits)], 95), min(counts)
