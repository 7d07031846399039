"""Many calls at once on PostgreSQL, Redis, gunicorn and Celery, all on this machine."""

import asyncio
import random
import time
from collections import Counter
from collections.abc import Iterator
from statistics import mean

from benchmarks import client
from benchmarks.figures import Figure, shown
from benchmarks.installation import Installation
from benchmarks.processes import database_pids, processor_seconds
from benchmarks.traffic import Spell, Traffic, open_practices
from calls.models import Call, Fragment, Overload

PRACTICES, LINES_EACH = 100, 5
CALLS = PRACTICES * LINES_EACH
TURN_SECONDS, SPELL_SECONDS, BARE_SECONDS = 10, 30, 5
WARM_UP_SECONDS = 10  # after the rush, and after the boards open
MOST_CORES = 1.2


def faults(installation: Installation) -> int:
    """Errors in any process's log, and calls that may have lost a turn."""
    return len(list(installation.stack.surprises())) + Call.objects.filter(faulted=True).count()


class Load:
    def __init__(self, installation: Installation) -> None:
        self._stack = installation.stack
        self._traffic = Traffic(installation.network, TURN_SECONDS)
        self._cookies = list(map(client.sign_in, open_practices(PRACTICES, LINES_EACH)))
        self.polls_answered: list[bool] = []

    async def run(self) -> None:
        traffic = self._traffic
        async with traffic.running():
            await traffic.wait_for_calls(CALLS)
            self.bare = await traffic.bare_spell(BARE_SECONDS)
            await Fragment.objects.all().adelete()
            await traffic.rush()
            for _ in range(WARM_UP_SECONDS):
                await Overload.objects.all().adelete()  # the rush is no part of the load
                await traffic.spell(1)
            self.alone, self.cores = await self._measured()
            boards = self._open_boards()
            await traffic.spell(WARM_UP_SECONDS)
            self.polls_answered.clear()
            self.watched, self.watched_cores = await self._measured()
            for each in boards:
                each.cancel()

    async def _measured(self) -> tuple[Spell, dict[str, float]]:
        began, before = time.monotonic(), await self._used()
        spell = await self._traffic.spell(SPELL_SECONDS)
        used, seconds = await self._used() - before, time.monotonic() - began
        return spell, {part: each / seconds for part, each in used.items()}

    async def _used(self) -> Counter[str]:
        pids = self._stack.pids
        parts = {"web": [pids.pop("web")], "workers": list(pids.values())}
        parts["database"] = await asyncio.to_thread(database_pids)
        return Counter({part: sum(map(processor_seconds, each)) for part, each in parts.items()})

    def _open_boards(self) -> list[asyncio.Task[None]]:
        """One at each Practice, so that no two share a drawing."""
        chance, note = random.Random(0), self.polls_answered.append
        return [
            asyncio.create_task(
                client.poll(path, cookie, chance.random() * client.POLL_SECONDS, note)
            )
            for cookie in self._cookies
            for path in ("/", "/pulse/")
        ]


def measure(installation: Installation) -> Iterator[Figure]:
    load = Load(installation)
    with installation.stack.running():
        asyncio.run(load.run())
    alone, watched, refreshed = load.alone, load.watched, mean(load.polls_answered)
    bare = f"bare view {shown(load.bare.wait('turn', 99))}"
    yield Figure(
        f"{CALLS} calls at once: a turn, p99",
        _turns(alone),
        bare,
        "under 100 ms",
        _keeps_up(alone),
    )
    yield Figure(
        f"The same with {PRACTICES} boards open",
        f"{_turns(watched)}; {refreshed:.0%} of refreshes answered; "
        f"{sum(load.watched_cores.values()):.2f} cores",
        bare,
        "under 100 ms",
        _keeps_up(watched),
    )
    cores = sum(load.cores.values())
    parts = ", ".join(f"{part} {each:.2f}" for part, each in load.cores.items())
    yield Figure(
        f"{CALLS} calls: cores busy",
        f"{cores:.2f} ({parts})",
        "",
        f"{MOST_CORES} at most",
        cores <= MOST_CORES and _is_full(alone),
    )
    errors = alone.errors + watched.errors + faults(installation)
    refused = alone.partials_refused + watched.partials_refused
    yield Figure(
        f"{CALLS} calls: turns lost and other errors",
        f"{errors}, and {refused} partial results refused",
        "",
        "none",
        not (errors or refused),
    )
    yield from alert_figures(f"{CALLS} calls", alone)


def _turns(spell: Spell) -> str:
    p99, median = (shown(spell.wait("turn", share)) for share in (99, 50))
    return f"{p99} (median {median}), {mean(spell.live_calls):.0f} calls live"


def _is_full(spell: Spell) -> bool:
    """Dialling less must not pass for speed."""
    return mean(spell.live_calls) > 0.95 * CALLS


def _keeps_up(spell: Spell) -> bool:
    return spell.wait("turn", 99) < 0.1 and _is_full(spell)


def alert_figures(where: str, spell: Spell) -> Iterator[Figure]:
    for kind, what in (("alert", "stop to text"), ("item", "hang-up to item")):
        yield Figure(
            f"{where}: {what}, p95",
            f"{shown(spell.wait(kind, 95))}, of {len(spell.waits[kind])}",
            f"a turn {shown(spell.wait('turn', 95))}",
            "under 1 s",
            spell.wait(kind, 95) < 1 and not spell.errors,
        )
