"""One turn, webhook in to TwiML out, in processor time. Each is followed by one of the baseline."""

import io
import random
import time
from collections import defaultdict
from collections.abc import Iterator
from datetime import timedelta
from functools import partial
from operator import itemgetter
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
from rehearsal.soak import clock as shared_clock
from rehearsal.soak.population import RECEPTION
from rehearsal.soak.staff import ENVELOPE
from review import items, releases

CALLS, HOLDS, HOLD_TURNS = 40, 10, 100
PAST_CALLS = 100_000
TURN_SECONDS, HOLD_SECONDS = 30, 10
PLAIN, ANY_OTHER = 2.5, 5  # times the bare view, at most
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
        kinds = ("opening", *people.ANSWERS)
        scripts = {
            call: list(zip(kinds, ("", *people.answers(chance)), strict=True))
            for call in self._calls
        }
        for call in self._calls[CALLS:]:
            scripts[call][3:] = [("stop", people.red_flag(chance))]
        for script in scripts.values():
            script[:] = [
                (kind if kind != "worry" or "my" not in said.split() else "own words", said)
                for kind, said in script
            ]
        self._play(scripts, TURN_SECONDS)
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
        self._play({call: [("answered", ""), *hold, *desk] for call in self._dial()}, HOLD_SECONDS)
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

    def _play(self, scripts: dict[NetworkCall, list[tuple[str, str]]], gap: int) -> None:
        """The calls keep in step, so that the clock can move on by `gap` seconds for them all."""
        hook = partial(webhook, self._network)
        for step in range(max(map(len, scripts.values()))):
            shared_clock.set_to(clock.now() + timedelta(seconds=gap), speed=1)
            for call, script in scripts.items():
                for kind, said in script[step : step + 1]:
                    if kind == "own words":
                        sent = hook(call, f"partial?step={step}", StableSpeechResult=said)
                        self._measure("partial", sent, said)
                    self._measure(kind, hook(call, f"turn?step={step}", SpeechResult=said), said)
        for call in scripts:
            self._serve(hook(call, "status", "completed"))

    def _measure(self, kind: str, sent: Webhook, said: str) -> None:
        self._costs[kind].append(self._serve(sent))
        bare = self._serve(webhook(self._network, self._spare, "bare", SpeechResult=said))
        self._bare_costs[kind].append(bare)
        self._costs["bare"].append(bare)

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

    def figure(what: str, most: float, *kinds: str) -> Figure:
        """Of the dearest of these kinds, with whichever past makes it dearer."""
        times, kind, caller = max(
            ((each.times_bare(kind), kind, each) for each in (small, large) for kind in kinds),
            key=itemgetter(0),
        )
        return Figure(
            what.format(kind),
            f"{shown(caller.cost(kind))}, {times:.1f}×",
            f"bare view {shown(caller.cost('bare'))}",
            f"{most}× at most",
            times <= most,
        )

    yield figure("A plain turn, the dearest (`{}`)", PLAIN, *people.ANSWERS)
    yield figure("A partial result", PLAIN, "partial")
    yield figure("The greeting, which checks every gate again", ANY_OTHER, "opening")
    yield figure("A worry in her own words, with the second reader", ANY_OTHER, "own words")
    yield figure("A stop, with the second reader", ANY_OTHER, "stop")
    desk = ("answered", "hold 2", f"hold {HOLD_TURNS}", "meeting", "offer", "booked")
    yield figure("A Rebooking turn, the dearest ({})", ANY_OTHER, *desk)
