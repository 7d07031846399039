"""Check-in Calls over HTTP, as many at once as the Practices have lines.

HoldFor's own workers dial. Each call is then played to a timetable, and a wait is counted from when
the request was due, so a slow server cannot thin out its own load.
"""

import asyncio
import random
import time
from collections import defaultdict
from collections.abc import Coroutine
from datetime import datetime
from functools import partial
from typing import Any
from urllib.parse import urlsplit
from uuid import UUID

from django.conf import settings

from benchmarks import people
from benchmarks.figures import Figure, percentile, shown
from benchmarks.processes import others_processor_seconds
from benchmarks.webhooks import FORM, Webhook, webhook
from calls.models import Call, Fragment
from checkin.models import CheckIn
from practice import clock
from practice.models import Practice
from rehearsal import surgery
from rehearsal.network import Network, NetworkCall
from rehearsal.people import our_id
from rehearsal.soak.population import RED_FLAG
from rehearsal.soak.staff import told_of

LINES_A_PRACTICE = 5
PATIENTS_A_LINE = 8
PARTIALS_A_TURN = 5
STOP_EVERY = 5  # calls
LOOK_SECONDS = 0.05
GIVE_UP_SECONDS = 15  # as Twilio does


class Traffic:
    def __init__(self, network: Network, lines: int, turn_seconds: float) -> None:
        self.waits: dict[str, list[float]] = defaultdict(list)
        self.errors = 0
        self.cores = 0.0
        self._network, self._lines, self._turn_seconds = network, lines, turn_seconds
        self._hook = partial(webhook, network)
        self._chance = random.Random(0)
        self._taken = len(network.calls)
        self._stopped_at: dict[UUID, datetime] = {}
        self._hung_up_at: dict[UUID, float] = {}
        each = LINES_A_PRACTICE * PATIENTS_A_LINE
        for first in range(0, lines * PATIENTS_A_LINE, each):
            practice = surgery.open_practice(checkins_at_once=LINES_A_PRACTICE)
            surgery.import_rows(practice, people.due_today(range(first, first + each)))
        while len(network.calls) < self._taken + lines:
            time.sleep(0.2)

    def run_bare(self, seconds: float) -> None:
        """As many requests, all to the baseline's view."""
        gap = self._turn_seconds / (1 + PARTIALS_A_TURN) / self._lines
        calls = self._network.calls[self._taken :]

        async def send_all() -> None:
            began = time.monotonic()
            async with asyncio.TaskGroup() as group:
                for count in range(int(seconds / gap)):
                    due = began + count * gap + self._chance.random() * gap
                    sent = self._hook(calls[count % len(calls)], "bare", SpeechResult="Yes.")
                    await asyncio.sleep(due - time.monotonic())
                    group.create_task(self._send("bare", sent, due))

        asyncio.run(send_all())
        Fragment.objects.all().delete()

    def run(self, seconds: float) -> None:
        asyncio.run(self._run(seconds))
        Practice.objects.update(paused_reason=Practice.Pause.STAFF)
        time.sleep(1)
        Call.objects.update(check_at=None)  # those left hanging
        texted: dict[int, datetime] = {
            checkin_id: message.created_at
            for message in self._network.messages[::-1]
            for checkin_id in told_of([message])
        }
        stopped = CheckIn.objects.filter(calls__in=self._stopped_at).values_list("pk", "calls")
        for checkin_id, call_id in stopped:
            if checkin_id in texted:
                waited = texted[checkin_id] - self._stopped_at[call_id]
                self.waits["alert"].append(waited.total_seconds())
            else:
                self.errors += 1

    async def _run(self, seconds: float) -> None:
        # The first calls are each rushed to a different point, as if the day were under way.
        rushed = [(call, self._script()) for call in self._new_calls()]
        starts = [self._chance.randrange(1, len(script)) for _, script in rushed]
        for (call, script), start in zip(rushed, starts, strict=True):
            for step, said in enumerate(script[:start]):
                sent = self._hook(call, f"turn?step={step}", SpeechResult=said)
                await self._send("rushed", sent, time.monotonic())

        began, used = time.monotonic(), others_processor_seconds()
        self._ends = began + seconds
        plays: list[Coroutine[Any, Any, None]] = [
            self._play(call, script, start, began - self._chance.random() * self._turn_seconds)
            for (call, script), start in zip(rushed, starts, strict=True)
        ]
        async with asyncio.TaskGroup() as self._group:
            for play in plays:
                self._group.create_task(play)
            self._began = began
            while time.monotonic() < self._ends:
                for call in self._new_calls():
                    self._group.create_task(self._answer(call))
                await self._look_for_items()
            self.cores = (others_processor_seconds() - used) / (time.monotonic() - began)
        while self._hung_up_at and time.monotonic() < self._ends + GIVE_UP_SECONDS:
            await self._look_for_items()
        self.errors += len(self._hung_up_at)

    def _new_calls(self) -> list[NetworkCall]:
        calls = self._network.calls[self._taken :]
        self._taken += len(calls)
        return calls

    def _script(self) -> list[str]:
        script = ["", *people.answers(self._chance)]
        return [*script[:3], RED_FLAG] if self._chance.randrange(STOP_EVERY) == 0 else script

    async def _answer(self, call: NetworkCall) -> None:
        for status in ("initiated", "ringing", "in-progress"):
            await self._send("status", self._hook(call, "status", status), time.monotonic())
        await self._send("turn", self._hook(call, "turn?step=0"), time.monotonic())
        await self._play(call, self._script(), 1, time.monotonic())

    async def _play(self, call: NetworkCall, script: list[str], start: int, at: float) -> None:
        """`at` is when the turn before `start` was taken."""
        for step, said in list(enumerate(script))[start:]:
            for part in range(PARTIALS_A_TURN):
                due = at + (part + 0.5) * self._turn_seconds / PARTIALS_A_TURN
                if self._began < due and await self._wait_until(due):
                    so_far = said[: 1 + len(said) * (part + 1) // PARTIALS_A_TURN]
                    sent = self._hook(call, f"partial?step={step}", UnstableSpeechResult=so_far)
                    self._group.create_task(self._send("partial", sent, due))
            at += self._turn_seconds
            if not await self._wait_until(at):
                return
            if said == RED_FLAG:
                self._stopped_at[our_id(call)] = clock.now()
            sent = self._hook(call, f"turn?step={step}", SpeechResult=said)
            await self._send("turn", sent, at)
        self._hung_up_at[our_id(call)] = at = time.monotonic()
        await self._send("status", self._hook(call, "status", "completed"), at)

    async def _wait_until(self, due: float) -> bool:
        """False if the run ends first."""
        if due < self._ends:
            await asyncio.sleep(due - time.monotonic())
        return due < self._ends

    async def _look_for_items(self) -> None:
        await asyncio.sleep(LOOK_SECONDS)
        if self._hung_up_at:
            written = Call.objects.filter(
                pk__in=list(self._hung_up_at), checkins__item__isnull=False
            )
            async for call_id in written.values_list("pk", flat=True):
                self.waits["item"].append(time.monotonic() - self._hung_up_at.pop(call_id))

    async def _send(self, kind: str, sent: Webhook, due: float) -> None:
        """On a new connection each time, as from a proxy."""
        address = urlsplit(settings.PUBLIC_URL)
        request = (
            f"POST {sent.path} HTTP/1.1\r\nHost: {address.netloc}\r\nConnection: close\r\n"
            f"Content-Type: {FORM}\r\nContent-Length: {len(sent.body)}\r\n"
            f"X-Twilio-Signature: {sent.signature}\r\n\r\n{sent.body}"
        )
        try:
            async with asyncio.timeout(GIVE_UP_SECONDS):
                reader, writer = await asyncio.open_connection(address.hostname, address.port)
                writer.write(request.encode())
                reply = await reader.read()
                writer.close()
        except OSError:
            reply = b""
        self.errors += not reply.startswith(b"HTTP/1.1 20")
        self.waits[kind].append(time.monotonic() - due)


def alert_figures(where: str, small: Traffic, large: Traffic) -> list[Figure]:
    figures = []
    for kind, what in (("alert", "Stop to SMS sent"), ("item", "Hang-up to item")):
        waits = [percentile(each.waits[kind], 95) for each in (small, large)]
        figures.append(
            Figure(
                f"{what}, {where}, p95",
                f"{shown(waits[0])} of {len(small.waits[kind])}",
                f"{shown(waits[1])} of {len(large.waits[kind])}",
                f"a turn {shown(percentile(large.waits['turn'], 95))}",
                "under 1 s",
                max(waits) < 1 and not (small.errors or large.errors),
            )
        )
    return figures
