"""Keeping one bad row from holding up everybody else's calls."""

import logging
from collections.abc import Callable, Iterable
from typing import TypeVar

log = logging.getLogger(__name__)

Id = TypeVar("Id")
Result = TypeVar("Result")


def run_each_logging_failures(ids: Iterable[Id], work: Callable[[Id], Result]) -> list[Result]:
    """Work that fails is logged and left in its row, where the next sweep finds it."""
    results = []
    for row_id in list(ids):
        try:
            results.append(work(row_id))
        except Exception:
            log.exception("The work for row %s failed", row_id)
    return results
