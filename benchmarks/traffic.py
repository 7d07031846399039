"""Check-in Calls over HTTP, as many at once as the Practices have lines.

HoldFor's own workers dial. Each call is then played to a timetable, and a wait is counted from when
the request was due, so a slow server cannot thin out its own load.
"""

import asyncio
import gc
import itertools
import math
import random
import re
import time
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from uuid import UUID

from asgiref.sync import sync_to_async
from django.db import transaction
from django.db.models import QuerySet

from benchmarks import client, people
from benchmarks.figures import percentile
from benchmarks.webhooks import FORM, Webhook, webhook
from calls.models import Call
from checkin.models import CheckIn
from checkin.scheduling.pacing import SHORT_LIST_A_LINE
from practice import clock
from practice.models import Practice
from practice.prepared import prepared
from rehearsal import surgery
from rehearsal.network import Network, NetworkCall
from rehearsal.people import our_id
from review.models import Alert

PARTIALS_A_TURN = 5
STOP_EVERY = 5  # calls
LOOK_SECONDS = 0.05
LOOKS_BETWEEN_RINGING_BACK = 20  # staff answer each alert, or three would hold the dialling


@dataclass
class Spell:
    """What happened in one stretch of the traffic."""

    waits: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    errors: int = 0
    partials_refused: int = 0
    live_calls: list[int] = field(default_factory=list)  # at each look

    def wait(self, kind: str, share: int) -> float:
        """With none, it never came."""
        return percentile(self.waits[kind] or [math.inf], share)


@transaction.atomic
def open_practices(count: int, lines_each: int) -> list[Practice]:
    """Their lists are as long as can be without being spread over the day."""
    practices = [surgery.open_practice(checkins_at_once=lines_each) for _ in range(count)]
    each = lines_each * SHORT_LIST_A_LINE
    for place, practice in enumerate(practices):
        surgery.import_rows(practice, people.due_today(range(place * each, (place + 1) * each)))
    return practices


@prepared
def _with_an_item(call_ids: list[UUID]) -> QuerySet[Call, UUID]:
    written = Call.objects.filter(pk__in=call_ids, checkins__item__isnull=False)
    return written.values_list("pk", flat=True)


class Traffic:
    def __init__(self, network: Network, turn_seconds: float) -> None:
        self._network, self._turn_seconds = network, turn_seconds
        self._hook = partial(webhook, network)
        self._chance = random.Random(0)
        self._taken = 0
        self._looks = itertools.count()
        self._spell = Spell()
        self._playing: set[asyncio.Task[None]] = set()
        self._stopped: dict[UUID, tuple[datetime, Spell]] = {}
        self._hung_up: dict[UUID, tuple[float, Spell]] = {}

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Afterwards it waits for what is still owed, and counts as an error what never comes."""
        gc.freeze()  # a full collection here would pass for a pause of the server's
        async with asyncio.TaskGroup() as self._group:
            yield
            for play in self._playing:
                play.cancel()
        await Practice.objects.aupdate(paused_reason=Practice.Pause.STAFF)
        ends = time.monotonic() + client.GIVE_UP_SECONDS
        while (self._hung_up or self._stopped) and time.monotonic() < ends:
            await self._look_for_items()
            await self._look_for_texts()
        for _, spell in (*self._hung_up.values(), *self._stopped.values()):
            spell.errors += 1

    async def run_alone(self, seconds: float) -> Spell:
        """One spell, from the first dial."""
        async with self.running():
            await self.wait_for_calls(1)
            return await self.spell(seconds)

    async def spell(self, seconds: float) -> Spell:
        self._spell, ends = Spell(), time.monotonic() + seconds
        while time.monotonic() < ends:
            for call in self._new_calls():
                self._keep(self._group.create_task(self._answer(call)))
            await self._look_for_items()
            self._spell.live_calls.append(len(self._playing))
            if next(self._looks) % LOOKS_BETWEEN_RINGING_BACK == 0:
                told = Alert.objects.filter(answered_at=None, rounds__gt=0)
                await told.aupdate(answered_at=clock.now())
        return self._spell

    async def wait_for_calls(self, count: int) -> None:
        while len(self._network.calls) < count:
            await asyncio.sleep(0.2)

    async def rush(self) -> None:
        """Take each call that is ringing to a different point, as if the day were under way."""
        rushed = [(call, self._script()) for call in self._new_calls()]
        starts = [self._chance.randrange(1, len(script)) for _, script in rushed]
        for (call, script), start in zip(rushed, starts, strict=True):
            for step, said in enumerate(script[:start]):
                sent = self._hook(call, f"turn?step={step}", SpeechResult=said)
                await self._send("rushed", sent, time.monotonic())
        assert not self._spell.errors
        for (call, script), start in zip(rushed, starts, strict=True):
            last_turn_at = time.monotonic() - self._chance.random() * self._turn_seconds
            self._keep(self._group.create_task(self._play(call, script, start, last_turn_at)))

    async def bare_spell(self, seconds: float) -> Spell:
        """The turns and partial results of every call that is ringing, to the baseline's view."""
        self._spell, calls, began = Spell(), self._network.calls, time.monotonic()
        gap = self._turn_seconds / (1 + PARTIALS_A_TURN) / len(calls)
        async with asyncio.TaskGroup() as group:
            for count in range(int(seconds / gap)):
                due = began + (count + self._chance.random()) * gap
                sent = self._hook(calls[count % len(calls)], "bare", SpeechResult="Yes.")
                await asyncio.sleep(due - time.monotonic())
                group.create_task(self._send("turn", sent, due))
        return self._spell

    def _keep(self, play: asyncio.Task[None]) -> None:
        self._playing.add(play)
        play.add_done_callback(self._playing.discard)

    def _new_calls(self) -> list[NetworkCall]:
        calls = self._network.calls[self._taken :]
        self._taken += len(calls)
        return calls

    def _script(self) -> list[str]:
        script = ["", *people.answers(self._chance)]
        stops = self._chance.randrange(STOP_EVERY) == 0
        return [*script[:3], people.red_flag(self._chance)] if stops else script

    async def _answer(self, call: NetworkCall) -> None:
        for status in ("initiated", "ringing", "in-progress"):
            await self._send("status", self._hook(call, "status", status), time.monotonic())
        await self._send("turn", self._hook(call, "turn?step=0"), time.monotonic())
        await self._play(call, self._script(), 1, time.monotonic())

    async def _play(self, call: NetworkCall, script: list[str], start: int, at: float) -> None:
        """`at` is when the turn before `start` was taken."""
        began = time.monotonic()
        for step, said in list(enumerate(script))[start:]:
            for part in range(PARTIALS_A_TURN):
                due = at + (part + 0.5) * self._turn_seconds / PARTIALS_A_TURN
                if due > began:
                    await asyncio.sleep(due - time.monotonic())
                    so_far = said[: 1 + len(said) * (part + 1) // PARTIALS_A_TURN]
                    sent = self._hook(call, f"partial?step={step}", UnstableSpeechResult=so_far)
                    self._group.create_task(self._post("partial", sent, due, self._spell))
            at += self._turn_seconds
            await asyncio.sleep(at - time.monotonic())
            if said.startswith(people.RED_FLAG):
                self._stopped[our_id(call)] = clock.now(), self._spell
            await self._send("turn", self._hook(call, f"turn?step={step}", SpeechResult=said), at)
        self._hung_up[our_id(call)] = time.monotonic(), self._spell
        await self._send("status", self._hook(call, "status", "completed"), time.monotonic())

    async def _send(self, kind: str, sent: Webhook, due: float) -> None:
        """A request that has begun is seen through, even if its call is cancelled."""
        await asyncio.shield(self._group.create_task(self._post(kind, sent, due, self._spell)))

    async def _post(self, kind: str, sent: Webhook, due: float, spell: Spell) -> None:
        headers = {"Content-Type": FORM, "X-Twilio-Signature": sent.signature}
        reply = await client.send("POST", sent.path, headers, sent.body)
        if kind == "partial" and reply.startswith(b"HTTP/1.1 429"):
            spell.partials_refused += 1
        else:
            spell.errors += not client.succeeded(reply)
        spell.waits[kind].append(time.monotonic() - due)

    async def _look_for_items(self) -> None:
        await asyncio.sleep(LOOK_SECONDS)
        if ids := list(self._hung_up):
            for call_id in await sync_to_async(_with_an_item)(ids):
                at, spell = self._hung_up.pop(call_id)
                spell.waits["item"].append(time.monotonic() - at)

    async def _look_for_texts(self) -> None:
        texted: dict[int, datetime] = {
            int(checkin_id): message.created_at
            for message in self._network.messages[::-1]
            for checkin_id in re.findall(r"/checkins/(\d+)/", message.body)
        }
        told = CheckIn.objects.filter(calls__in=list(self._stopped), pk__in=texted)
        async for checkin_id, call_id in told.values_list("pk", "calls"):
            at, spell = self._stopped.pop(call_id)
            spell.waits["alert"].append((texted[checkin_id] - at).total_seconds())
