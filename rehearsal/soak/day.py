"""One day: the upsets come as the list is worked through, and idle hours are skipped."""

import random
import time
from collections import Counter
from collections.abc import Callable, Iterator
from datetime import timedelta

from django.core.management import call_command
from django.db.models import Min, Q
from django.db.models.functions import Coalesce, Greatest

from calls import call_queue
from calls.models import Call, Message, Promise
from checkin.models import CheckIn, Flag, Outcome
from checkin.scheduling.pacing import SLACK, first_tries
from practice.models import Appointment
from rebooking.models import Rebooking
from rehearsal.network import Network
from rehearsal.soak import clock
from rehearsal.soak.checks import Audit
from rehearsal.soak.population import CALLING_STARTS, Town
from rehearsal.soak.stack import SoakFailed, Stack
from rehearsal.soak.staff import Office
from review.models import Alert, Release

LOOK_SECONDS = 0.25
FASTEST_CLOCK = 30
# A longer list gets a slower clock, so that a busy machine still rings it in calling hours.
PATIENTS_TIMES_SPEED = 40_000
NETWORK_THREADS = 16
PATIENTS_A_ROUND = 700  # of every kind of upset
PATIENTS_A_PRACTICE = 400
# Second tries fall due one by one. Skipping past a few at a time lets them go out together.
STRIDE = timedelta(minutes=30)
LAST_SKIP = CALLING_STARTS + timedelta(hours=5)
IDLE_SKIP = timedelta(minutes=1)


class Day:
    def __init__(self, stack: Stack, network: Network, town: Town, patients: int, seed: int):
        self._stack, self._network, self._town = stack, network, town
        self._speed = min(FASTEST_CLOCK, PATIENTS_TIMES_SPEED / patients)
        clock.set_to(CALLING_STARTS, speed=0)
        call_command("migrate", verbosity=0)
        town.settle(patients, practices=max(2, patients // PATIENTS_A_PRACTICE))
        self._office = Office(town, seed)
        # Each upset, and how many calls are placed before it.
        shuffled = random.Random(seed)
        names = list(stack.upsets) * (1 + patients // PATIENTS_A_ROUND)
        shuffled.shuffle(names)
        gap = 0.8 * patients / len(names)
        self._upsets = [(gap * (n + shuffled.random()), name) for n, name in enumerate(names)]
        self._done: Counter[str] = Counter()

    def run(self, seconds: float, say: Callable[[str], object]) -> list[str]:
        """Gives what went wrong."""
        deadline = time.monotonic() + seconds
        with self._stack.running():
            clock.set_to(CALLING_STARTS, self._speed)
            self._network.run_in_background(NETWORK_THREADS)
            while self._is_calling() or _work_is_left():
                if time.monotonic() > deadline:
                    raise SoakFailed(f"Work was still left after {seconds:.0f} seconds.")
                time.sleep(LOOK_SECONDS)
                self._stack.check_alive()
                self._upset(say)
                self._office.look(self._network.messages)
                self._skip_idle_time()
        network = self._network
        audit = Audit(network.calls, network.messages, self._town, self._office.released)
        for line in self._summary(audit):
            say(line)
        return [*audit.failures(), *self._untried(audit), *set(self._stack.surprises())]

    def _is_calling(self) -> bool:
        return any(call.ended_at is None for call in self._network.calls)

    def _upset(self, say: Callable[[str], object]) -> None:
        placed = len(self._network.calls)
        if self._upsets and placed > self._upsets[0][0]:
            _, name = self._upsets.pop(0)
            self._stack.upsets[name]()
            self._done[name] += 1
            say(f"{clock.now():%H:%M}  {placed:>5} calls placed; {name}")

    def _skip_idle_time(self) -> None:
        if self._is_calling():
            return  # a skip would run the call into its time limit in mid-sentence
        now = clock.now()
        due_at = Min(Greatest("not_before", Coalesce("promise__due_at", "not_before")))
        firsts = (
            call_queue.waiting(CheckIn.objects.all()).aggregate(at=due_at)["at"],
            call_queue.waiting(Rebooking.objects.all()).aggregate(at=due_at)["at"],
        )
        first = min(filter(None, firsts), default=None)
        if first and first > now:
            # Falling behind the day's plan would have it spread afresh at every skip.
            stride = SLACK / 2 if first_tries(CheckIn.objects.all()).exists() else STRIDE
            clock.set_to(first + stride if first + stride < LAST_SKIP else first, self._speed)
        elif not first and self._network.calls:
            clock.set_to(now + IDLE_SKIP, self._speed)

    def _summary(self, audit: Audit) -> Iterator[str]:
        calls = sum(audit.attempts.values())
        lost = Flag.objects.filter(kind=Flag.Kind.NO_TRANSCRIPT).count()
        unknown = CheckIn.objects.filter(outcome=Outcome.UNKNOWN).count()
        booked = Rebooking.objects.filter(outcome=Rebooking.Outcome.BOOKED).count()
        kept = Promise.objects.filter(state=Promise.State.KEPT).count()
        yield f"Patients: {len(self._town.residents)}, of whom {len(audit.rings)} were rung"
        yield f"Calls: {calls}, of which {len(audit.rebookings)} were to reception"
        yield f"Upsets: {self._done.total()}; dialling paused {self._office.resumed} times"
        yield f"Red flags spoken: {len(audit.red_flags)}"
        yield f"Turns whose webhook failed: {len(audit.lost_turns)}"
        yield f"Texts: {len(self._network.messages)}, of which {len(audit.undelivered)} never came"
        yield f"Promises spoken: {len(audit.promised)}; kept by HoldFor: {kept}"
        yield f"Releases: {len(self._office.released)}; booked: {booked}"
        yield f"Left to a person: {lost} calls with a turn lost, {unknown} of unknown outcome"

    def _untried(self, audit: Audit) -> Iterator[str]:
        """A check that had nothing to look at proves nothing."""
        cases = {
            "No red flag was spoken": audit.red_flags,
            "No turn was lost": audit.lost_turns,
            "Every text arrived": audit.undelivered,
            "No Promise was spoken": audit.promised,
            "Reception was never rung": audit.rebookings,
            "The calls ended before the upsets did": not self._upsets,
        }
        return (complaint for complaint, happened in cases.items() if not happened)


def _work_is_left() -> bool:
    """In the order in which work flows, so that none slips between two queries."""
    return any(
        rows.exists()
        for rows in (
            Appointment.objects.filter(needs_planning=True),
            CheckIn.objects.filter(finished_at=None),
            Call.objects.filter(Q(check_at__isnull=False) | Q(needs_reading=True)),
            CheckIn.objects.filter(needs_review=True),
            Flag.objects.filter(needs_alert=True),
            Alert.objects.filter(answered_at=None, cause=Alert.Cause.URGENT),
            Message.objects.exclude(due_at=None),
            Release.objects.filter(ended_at=None),
        )
    )
