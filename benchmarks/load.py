"""Many calls at once on PostgreSQL, Redis, gunicorn and Celery, all on this machine."""

from collections.abc import Iterator

from benchmarks.figures import Figure, percentile, shown
from benchmarks.installation import Installation
from benchmarks.traffic import Traffic, alert_figures
from calls.models import Call

TURN_SECONDS = 10
SMALL, LARGE = 250, 500


def measure(installation: Installation) -> Iterator[Figure]:
    with installation.stack.running():
        small = Traffic(installation.network, SMALL, TURN_SECONDS)
        small.run(30)
        large = Traffic(installation.network, LARGE, TURN_SECONDS)
        large.run_bare(10)
        large.run(60)
    logged = len(list(installation.stack.surprises())) + Call.objects.filter(faulted=True).count()
    errors = small.errors + large.errors + logged
    for share in (50, 99):
        waits = [percentile(each.waits["turn"], share) for each in (small, large)]
        judged = share == 99
        yield Figure(
            f"A turn among {SMALL} and {LARGE} calls, p{share}",
            f"{shown(waits[0])} of {len(small.waits['turn']):,}",
            f"{shown(waits[1])} of {len(large.waits['turn']):,}",
            f"bare view {shown(percentile(large.waits['bare'], share))}",
            "under 100 ms" * judged,
            max(waits) < 0.1 if judged else None,
        )
    yield Figure("Errors among those calls", "", str(errors), "", "none", not errors)
    yield Figure("Cores kept busy by those calls", f"{small.cores:.2f}", f"{large.cores:.2f}")
    yield from alert_figures("among those calls", small, large)
