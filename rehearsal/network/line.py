"""The state of one call, and the callbacks that tell the application of each change."""

import math
import threading
from collections.abc import Generator
from email.utils import format_datetime

from rehearsal.network.callbacks import Outbox, StatusCallbacks
from rehearsal.network.faults import LastAction, Verdict
from rehearsal.network.party import ASK_AGAIN_SECONDS, Party, Pickup
from rehearsal.network.records import API_VERSION, NetworkCall, Speaker, Utterance
from rehearsal.network.scheduler import Process, Scheduler, Steps
from rehearsal.network.webhooks import Target, Webhooks

CONNECTING_SECONDS = 1
SECONDS_TO_PICK_UP = 4
MAX_CALL_SECONDS = 4 * 60 * 60
UNANSWERED_AT_ONCE = {Pickup.BUSY: "busy", Pickup.FAILED: "failed"}


class Line:
    """REST requests and the call's own steps come from different threads, hence the lock."""

    def __init__(
        self, call: NetworkCall, party: Party, scheduler: Scheduler, webhooks: Webhooks
    ) -> None:
        self.call = call
        self.party = party
        self.scheduler = scheduler
        self.webhooks = webhooks
        self.faults = webhooks.faults
        self.lock = threading.RLock()
        self.outbox = Outbox(scheduler, webhooks, call.errors)
        # Where the TwiML now running would go next, for a last request after a hang-up.
        self.next_action: Target | None = None
        # The other leg of a Dial.
        self.leg: Line | None = None
        self._statuses = StatusCallbacks(self.outbox, self.faults.callback_order)
        self._script: Process | None = None
        self._time_limit: Process | None = None
        self._awaiting_answer: Verdict | None = None

    def target(self, url_parameter: str, method_parameter: str) -> Target | None:
        url = self.call.parameters.get(url_parameter)
        return Target(url, self.call.parameters.get(method_parameter, "POST")) if url else None

    def fields(self) -> dict[str, str]:
        """What every webhook of this call carries."""
        call = self.call
        fields = {
            "AccountSid": call.account_sid,
            "ApiVersion": API_VERSION,
            "CallSid": call.sid,
            "CallStatus": call.status,
            "Direction": call.direction,
        }
        for role in ("To", "Called", "From", "Caller"):
            number = call.to if role in ("To", "Called") else call.from_
            fields[role] = number
            fields[f"{role}Country"] = "GB" if number.startswith("+44") else ""
            # Empty for British numbers, and signed all the same.
            fields |= {f"{role}{place}": "" for place in ("City", "State", "Zip")}
        if call.answered_by and not self._detects_in_background:
            fields["AnsweredBy"] = call.answered_by
        return fields

    def note(
        self, speaker: Speaker, text: str = "", digits: str = "", *, complete: bool = False
    ) -> Utterance:
        utterance = Utterance(self.scheduler.now(), speaker, text, digits, complete)
        self.call.log.append(utterance)
        return utterance

    def run(self, steps: Steps, after: float = 0) -> None:
        """Do this in place of whatever the call was doing."""
        with self.lock:
            self._stop()
            if not self.call.ended_at:
                self._script = self.scheduler.start(self._failing_on_error(steps), after)

    def ring(self, timeout: float) -> Generator[float, None, Pickup | None]:
        """Ring the party. Gives who answered, or None if the call has ended instead."""
        with self.lock:
            if self.call.ended_at:
                return None
            self.call.started_at = self.scheduler.now()
            self.call.status = "ringing"
            self._report("initiated", CallStatus="initiated")
        yield CONNECTING_SECONDS
        began = self.scheduler.now()
        pickup = self.party.pick_up(self.call)
        with self.lock:
            if pickup not in UNANSWERED_AT_ONCE and not self.call.ended_at:
                self._report("ringing")
        if pickup in (Pickup.PERSON, Pickup.MACHINE):
            yield min(SECONDS_TO_PICK_UP, timeout)
        while pickup in (None, Pickup.NO_ANSWER) and not self.call.ended_at:
            left = timeout - (self.scheduler.now() - began).total_seconds()
            if pickup is Pickup.NO_ANSWER or left <= 0:
                yield max(left, 0)
                self.end("no-answer")
            else:
                yield ASK_AGAIN_SECONDS
                pickup = self.party.pick_up(self.call)
        if pickup in UNANSWERED_AT_ONCE:
            self.end(UNANSWERED_AT_ONCE[pickup])
        return pickup if self.answer() else None

    def answer(self) -> bool:
        with self.lock:
            if self.call.status == "ringing":
                self.call.status = "in-progress"
                self.call.answered_at = self.scheduler.now()
                self._report("answered")
                self.apply_time_limit()
            return self.call.status == "in-progress"

    def apply_time_limit(self) -> None:
        with self.lock:
            if self._time_limit:
                self._time_limit.cancel()
            if self.call.answered_at and not self.call.ended_at:
                limit = int(self.call.parameters.get("TimeLimit", MAX_CALL_SECONDS))
                spent = (self.scheduler.now() - self.call.answered_at).total_seconds()
                self._time_limit = self.scheduler.start(self._cut_off(), max(limit - spent, 0))

    def detect_machine(self, pickup: Pickup) -> Steps:
        """Holds the call in silence until the verdict, unless detection is asynchronous."""
        mode = self.call.parameters.get("MachineDetection")
        if not mode or "SendDigits" in self.call.parameters:
            return
        machine = Verdict("machine_start") if mode == "Enable" else Verdict("machine_end_beep", 12)
        verdict = self.faults.verdict or (machine if pickup is Pickup.MACHINE else Verdict("human"))
        if not self._detects_in_background:
            yield verdict.seconds
            self.call.answered_by = verdict.answered_by
        elif verdict.after_first_answer:
            self._awaiting_answer = verdict
        else:
            self.scheduler.start(self._give_verdict(verdict))

    def party_answered(self) -> None:
        if verdict := self._awaiting_answer:
            self._awaiting_answer = None
            self.scheduler.start(self._give_verdict(verdict))

    def party_hangs_up(self) -> None:
        with self.lock:
            if self.call.status == "in-progress":
                self.end("completed", self.faults.last_action)
            else:
                self.end("canceled" if self.call.direction == "inbound" else "no-answer")

    def drop(self) -> None:
        """End the call from the application's side."""
        with self.lock:
            self.end("completed" if self.call.answered_at else "canceled")

    def end(self, status: str, last_action: LastAction = LastAction.NEVER) -> None:
        with self.lock:
            call, action = self.call, self.next_action
            if call.ended_at:
                return
            call.ended_at, call.status = self.scheduler.now(), status
            self._stop()
            self.apply_time_limit()
            if action and last_action is LastAction.BEFORE_CALLBACK:
                self.outbox.post(action, self.fields())
            # A call that never left the queue sends nothing.
            if call.started_at and not self.faults.lose_last_callback:
                seconds = call.duration or 0
                minutes = math.ceil(seconds / 60)
                self._report("completed", CallDuration=str(seconds), Duration=str(minutes))
            self._statuses.flush()
            if action and last_action is LastAction.AFTER_CALLBACK:
                self.outbox.post(action, self.fields())
            self.outbox.finish()

    @property
    def _detects_in_background(self) -> bool:
        return self.call.parameters.get("AsyncAmd", "").lower() == "true"

    def _stop(self) -> None:
        self.next_action = None
        if self._script:
            self._script.cancel()
        if self.leg:
            self.leg.drop()

    def _failing_on_error(self, steps: Steps) -> Steps:
        """A party that raises must not leave its call live for ever."""
        try:
            yield from steps
        except Exception:
            self.end("failed")
            raise

    def _cut_off(self) -> Steps:
        yield 0
        self.drop()

    def _give_verdict(self, verdict: Verdict) -> Steps:
        yield verdict.seconds
        self.call.answered_by = verdict.answered_by
        if target := self.target("AsyncAmdStatusCallback", "AsyncAmdStatusCallbackMethod"):
            fields = {
                "AccountSid": self.call.account_sid,
                "CallSid": self.call.sid,
                "AnsweredBy": verdict.answered_by,
                "MachineDetectionDuration": str(round(verdict.seconds * 1000)),
            }
            self.outbox.post(target, fields)

    def _report(self, event: str, **extra: str) -> None:
        target = self.target("StatusCallback", "StatusCallbackMethod")
        if target and event in self.call.events:
            stamp = {
                "CallbackSource": "call-progress-events",
                "Timestamp": format_datetime(self.scheduler.now()),
            }
            self._statuses.add(target, self.fields() | stamp | extra)
