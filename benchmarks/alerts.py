"""Stop to alert, and hang-up to item, in the one process of `holdfor serve`."""

import asyncio
from collections.abc import Iterator

from benchmarks.figures import Figure
from benchmarks.installation import Installation
from benchmarks.load import alert_figures
from benchmarks.processes import serving
from benchmarks.traffic import Traffic, open_practices

# Faster than anybody talks, to fit enough calls into a short run.
TURN_SECONDS, SPELL_SECONDS = 0.5, 14
CALLS, LINES_EACH = 15, 3


def measure(installation: Installation) -> Iterator[Figure]:
    open_practices(CALLS // LINES_EACH, LINES_EACH)
    with serving():
        spell = asyncio.run(Traffic(installation.network, TURN_SECONDS).run_alone(SPELL_SECONDS))
    yield from alert_figures(f"`holdfor serve`, {CALLS} calls", spell)
