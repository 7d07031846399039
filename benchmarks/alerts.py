"""Stop to alert, and hang-up to item, in the one process of `holdfor serve`."""

from collections.abc import Iterator

from benchmarks.figures import Figure
from benchmarks.installation import Installation
from benchmarks.processes import serving
from benchmarks.traffic import Traffic, alert_figures

# Faster than anybody talks, to fit enough calls into a short run.
TURN_SECONDS = 0.5
SMALL, LARGE = 5, 15


def measure(installation: Installation) -> Iterator[Figure]:
    with serving():
        small = Traffic(installation.network, SMALL, TURN_SECONDS)
        small.run(15)
        large = Traffic(installation.network, LARGE, TURN_SECONDS)
        large.run(15)
    yield from alert_figures("one process", small, large)
