"""The other commands, and the housekeeping, with the same Practice as the pages."""

import os
import time
from collections.abc import Iterator
from datetime import timedelta

from django.db import connection

from benchmarks.figures import Figure, shown, timed
from benchmarks.history import History
from benchmarks.installation import Installation
from benchmarks.pages import LARGE, SMALL
from benchmarks.processes import run_holdfor
from operations.housekeeping import tidy
from practice import clock
from review.models import ReviewItem
from review.retention import purge


def measure(installation: Installation) -> Iterator[Figure]:
    history, sizes = History(transcripts=True), []
    for items in (SMALL, LARGE):
        history.grow(ReviewItem, items)
        costs = {
            f"holdfor {words[0]}": run_holdfor(*words).seconds
            for words in (["hear"], ["setup_link"], ["backup", f"{installation.folder}/{items}"])
        }
        costs["Housekeeping, with nothing to purge"] = timed(lambda: tidy(clock.now()))
        sizes.append(costs)
    bare = f"holdfor version {shown(run_holdfor('version').seconds)}"
    for what, small in sizes[0].items():
        baseline = bare if what.startswith("holdfor") else ""
        yield Figure(
            f"{what}, {LARGE:,} items",
            f"{shown(sizes[1][what])} ({SMALL:,}: {shown(small)})",
            baseline,
        )

    before, longest, began = ReviewItem.objects.count(), 0.0, time.monotonic()
    at = began
    for _ in purge(history.practice.pk, clock.now() + timedelta(days=12)):
        longest, at = max(longest, time.monotonic() - at), time.monotonic()
    purged = before - ReviewItem.objects.count()
    took = f"{shown(time.monotonic() - began)}, longest step {shown(longest)}"
    yield Figure(f"Purging a week: {purged:,} items", took)

    if connection.vendor == "sqlite":
        os.environ["HOLDFOR_DATA"] = str(installation.folder / "restored")
        restored = run_holdfor("restore", f"{installation.folder}/{LARGE}")
        yield Figure("holdfor restore", shown(restored.seconds), bare)
