"""One turn, webhook in to TwiML out, in processor time. Each is followed by one of the baseline."""

import io
import random
import time
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from statistics import median

from django.core.handlers.wsgi import WSGIHandler

from benchmarks import people
from benchmarks.figures import Figure, shown, timed
from benchmarks.history import History
from benchmarks.installation import Installation
from benchmarks.webhooks import FORM, Webhook, webhook
from calls import dialling
from calls.models import Call
from checkin.models import Outcome
from holdfor.conversations import CONVERSATIONS
from holdfor.sweep import sweep
from practice import clock
from rebooking.models import Rebooking
from rehearsal import surgery
from rehearsal.network import Network, NetworkCall
from rehearsal.soak.population import RECEPTION, RED_FLAG
from rehearsal.soak.staff import ENVELOPE
from review import items, releases

CALLS, HOLDS, HOLD_TURNS = 40, 10, 200
PAST_CALLS = 100_000
MOST_TIMES_BARE = 5
SAME_WITHIN = 1.1
QUEUE = "Thank you for holding. You are number {} in the queue."


class Caller:
    """Plays calls against the WSGI application, and keeps what each kind of turn cost."""

    def __init__(self, network: Network) -> None:
        self._costs: dict[str, list[float]] = defaultdict(list)
        self._bare_costs: dict[str, list[float]] = defaultdict(list)
        self._network, self._application = network, WSGIHandler()
        self._practice = surgery.open_practice(
            checkins_at_once=2 * CALLS + 1, rebookings_at_once=HOLDS
        )
        self._staff = surgery.hire(self._practice, f"of-{self._practice.pk}", "The Reviewer")
        surgery.import_rows(self._practice, people.due_today(range(2 * CALLS + 1)))
        self._spare, *self._calls = self._dial()

    def check_in(self) -> None:
        chance = random.Random(0)
        for call in self._calls[:CALLS]:
            kinds = ("opening", *people.ANSWERS)
            self._play(call, list(zip(kinds, ("", *people.answers(chance)), strict=True)))
        for call in self._calls[CALLS:]:
            before = [("", said) for said in ("", *people.answers(chance)[:2])]
            self._play(call, [*before, ("stop", RED_FLAG)])
        sweep(clock.now())
        outcomes = self._practice.checkins.values_list("outcome", flat=True)
        assert list(outcomes).count(Outcome.COMPLETED) == CALLS
        assert list(outcomes).count(Outcome.STOPPED) == CALLS

    def rebook(self) -> None:
        for item in self._practice.items.filter(flagged=False)[:HOLDS]:
            items.open_transcript(item, by=self._staff)
            releases.grant(item, ENVELOPE, "", by=self._staff)
        hold = [(f"hold {at}", QUEUE.format(at % 9 + 1)) for at in range(1, HOLD_TURNS + 1)]
        desk = list(zip(("meeting", "offer", "booked"), RECEPTION[1:], strict=True))
        for call in self._dial():
            self._play(call, [("answered", ""), *hold, *desk])
        sweep(clock.now())
        assert self._practice.rebookings.filter(outcome=Rebooking.Outcome.BOOKED).count() == HOLDS

    def cost(self, kind: str) -> float:
        return median(self._costs[kind])

    def times_bare(self, kind: str) -> float:
        """Each against the baseline's turn that followed it, so a busy moment slows both."""
        pairs = zip(self._costs[kind], self._bare_costs[kind], strict=True)
        return median(ours / bare for ours, bare in pairs)

    def _dial(self) -> list[NetworkCall]:
        before = len(self._network.calls)
        for call in Call.objects.filter(pk__in=sweep(clock.now())):
            dialling.attend_to(call, CONVERSATIONS[call.kind])
        return self._network.calls[before:]

    def _play(self, call: NetworkCall, turns: list[tuple[str, str]]) -> None:
        hook = partial(webhook, self._network)
        for step, (kind, said) in enumerate(turns):
            sent = {kind: hook(call, f"turn?step={step}", SpeechResult=said)}
            if kind == "worry":
                sent = {
                    "partial": hook(call, f"partial?step={step}", StableSpeechResult=said)
                } | sent
            for name, each in sent.items():
                self._costs[name].append(self._serve(each))
                bare = self._serve(hook(self._spare, "bare", SpeechResult=said))
                self._bare_costs[name].append(bare)
                self._costs["bare"].append(bare)
        self._serve(hook(call, "status", "completed"))

    def _serve(self, sent: Webhook) -> float:
        path, _, query = sent.path.partition("?")
        request = {
            "REQUEST_METHOD": "POST",
            "PATH_INFO": path,
            "QUERY_STRING": query,
            "HTTP_HOST": "127.0.0.1",
            "CONTENT_TYPE": FORM,
            "CONTENT_LENGTH": str(len(sent.body)),
            "HTTP_X_TWILIO_SIGNATURE": sent.signature,
            "wsgi.input": io.BytesIO(sent.body.encode()),
        }

        def serve() -> None:
            response = self._application(request, lambda *_: print)
            response.close()
            assert response.status_code in (200, 204)

        return timed(serve, time.thread_time)


def _played(network: Network) -> Caller:
    caller = Caller(network)
    caller.check_in()
    caller.rebook()
    return caller


def measure(installation: Installation) -> Iterator[Figure]:
    history = History(transcripts=True)
    small = _played(installation.network)
    history.grow(Call, PAST_CALLS)
    large = _played(installation.network)

    def figure(what: str, *kinds: str) -> Figure:
        """Of the dearest of these kinds."""
        kind = max(kinds, key=large.times_bare)
        times = [each.times_bare(kind) for each in (small, large)]
        return Figure(
            what.format(kind),
            f"{shown(small.cost(kind))}, {times[0]:.1f}×",
            f"{shown(large.cost(kind))}, {times[1]:.1f}×",
            f"bare view {shown(large.cost('bare'))}",
            f"{MOST_TIMES_BARE}× at most",
            max(times) <= MOST_TIMES_BARE,
        )

    yield figure("Check-in turn: the greeting", "opening")
    yield figure("Check-in turn: dearest answer ({})", *people.ANSWERS)
    yield figure("Check-in turn: a stop", "stop")
    yield figure("Partial result", "partial")
    yield figure("Rebooking turn: dearest ({})", "answered", "meeting", "offer", "booked")
    yield figure("Rebooking turn: holding", "hold 2")
    growth = [
        each.times_bare(f"hold {HOLD_TURNS}") / each.times_bare("hold 2") for each in (small, large)
    ]
    yield Figure(
        f"Turn {HOLD_TURNS} of a hold, against turn 2",
        f"{growth[0]:.2f}×",
        f"{growth[1]:.2f}×",
        baseline="turn 2",
        target=f"the same ({SAME_WITHIN}× at most)",
        met=max(growth) <= SAME_WITHIN,
    )
