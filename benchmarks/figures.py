"""One line of the table, and the arithmetic behind it."""

import math
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

HEADINGS = ("What", "Measured", "Baseline", "Target", "Result")
_RESULTS = {True: "met", False: "NOT MET", None: ""}


@dataclass(frozen=True)
class Figure:
    what: str
    measured: str
    baseline: str = ""
    target: str = ""
    met: bool | None = None


def table(figures: Iterable[Figure]) -> str:
    """As Markdown."""
    rows = [(f.what, f.measured, f.baseline, f.target, _RESULTS[f.met]) for f in figures]
    lines = [HEADINGS, ["---"] * len(HEADINGS), *rows]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def shown(seconds: float) -> str:
    if seconds >= 1:
        return f"{seconds:.1f} s"
    if seconds >= 0.0005:
        return f"{seconds * 1000:.{1 if seconds < 0.01 else 0}f} ms"
    return f"{seconds * 1e6:.0f} µs"


def percentile(values: Sequence[float], share: int) -> float:
    """By nearest rank, so it is always a value that was measured."""
    return sorted(values)[math.ceil(len(values) * share / 100) - 1]


def timed(work: Callable[[], object], timer: Callable[[], float] = time.perf_counter) -> float:
    began = timer()
    work()
    return timer() - began
