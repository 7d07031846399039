"""Far more lines than the machine can serve, all opening at once, with quick talkers on them."""

import asyncio
from collections.abc import Iterator

from benchmarks.figures import Figure, shown
from benchmarks.installation import Installation
from benchmarks.load import faults
from benchmarks.traffic import Traffic, open_practices
from calls.models import Overload

PRACTICES, LINES_EACH = 100, 8
TURN_SECONDS, SPELL_SECONDS = 2, 35
TWILIO_WAITS_SECONDS = 5  # before it tries a webhook again


def measure(installation: Installation) -> Iterator[Figure]:
    open_practices(PRACTICES, LINES_EACH)
    with installation.stack.running():
        spell = asyncio.run(Traffic(installation.network, TURN_SECONDS).run_alone(SPELL_SECONDS))
    lost, slowest = spell.errors + faults(installation), spell.wait("turn", 100)
    limited = "dialling was limited" if Overload.objects.exists() else "no limit was needed"
    yield Figure(
        f"Overload: {PRACTICES * LINES_EACH} lines, with a turn every {TURN_SECONDS} s",
        f"{lost} lost of {len(spell.waits['turn']):,} turns, the slowest {shown(slowest)}; "
        f"at most {max(spell.live_calls)} calls live ({limited}); "
        f"{spell.partials_refused / len(spell.waits['partial']):.0%} of partial results refused; "
        f"stop to text p95 {shown(spell.wait('alert', 95))}",
        "",
        "it dials less, and no turn is lost",
        not lost and slowest < TWILIO_WAITS_SECONDS,
    )
