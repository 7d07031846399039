"""Holds every call and message, and starts, steers and ends them."""

import re
from collections.abc import Callable, Mapping

from rehearsal.network.account_set_up import AccountSetUp
from rehearsal.network.callbacks import Outbox
from rehearsal.network.errors import TwilioError
from rehearsal.network.faults import CreateAnswer, Faults
from rehearsal.network.interpreter import Interpreter
from rehearsal.network.line import Line
from rehearsal.network.parameters import DRAMA_NUMBER, E164
from rehearsal.network.party import Party
from rehearsal.network.records import API_VERSION, Event, Message, NetworkCall
from rehearsal.network.scheduler import Hurried, Scheduler, Steps
from rehearsal.network.webhooks import Target, Webhooks

ChooseFaults = Callable[[NetworkCall | Message], Faults]

SMS_SECONDS = 2
UNREACHABLE_HANDSET = 30003
NOT_DRAMA = "The rehearsal network reaches only Ofcom's drama numbers"


def no_faults(_: NetworkCall | Message) -> Faults:
    return Faults()


class Exchange:
    def __init__(
        self,
        scheduler: Scheduler,
        accounts: Mapping[str, str],
        directory: Callable[[NetworkCall], Party],
        origins: Mapping[str, str],
        any_number: bool,
    ) -> None:
        self.scheduler = scheduler
        self.accounts = accounts
        self.account_set_up = AccountSetUp()
        self.faults: ChooseFaults = no_faults
        self.lines: dict[str, Line] = {}
        self.messages: dict[str, Message] = {}
        self.hosted: dict[str, str] = {}
        self.cuts_slow_replies = True
        self._directory = directory
        self._origins = origins
        self._any_number = any_number

    def place(self, call: NetworkCall) -> Line:
        if not self._reaches(call.to):
            raise TwilioError(21215, NOT_DRAMA)
        faults = self._admit(call)
        call.queue_seconds = faults.queued_seconds
        # Whoever jumps the clock is waiting for this answer, so the call needs its own clock.
        hurry = faults.answer_late and not self.scheduler.in_background
        scheduler = Hurried(call.created_at) if hurry else self.scheduler
        line = self._open(call, self._directory(call), scheduler, faults)
        line.run(self._interpreter(line).dial_out(), after=faults.queued_seconds)
        return line

    def see_out(self, line: Line) -> None:
        """Return once the call is over and its callbacks have been sent."""
        if isinstance(line.scheduler, Hurried):
            line.scheduler.run_to_end()
        line.outbox.finished.wait()

    def receive(self, call: NetworkCall, party: Party) -> None:
        line = self._open(call, party, self.scheduler, self.faults(call))
        line.run(self._interpreter(line).follow())

    def update(self, line: Line, changes: dict[str, str]) -> None:
        call = line.call
        status = changes.pop("Status", None)
        redirected = "Url" in changes or "Twiml" in changes
        with line.lock:
            live = call.status == "in-progress"
            if call.ended_at or (redirected and not live) or (status == "canceled" and live):
                raise TwilioError(21220, f"A call that is {call.status} cannot take this update")
            if redirected:
                for stale in ("Url", "Method", "Twiml"):
                    call.parameters.pop(stale, None)
            call.parameters.update(changes)
            if status:
                line.drop()
            elif redirected:
                line.run(self._interpreter(line).follow())
            if "TimeLimit" in changes:
                line.apply_time_limit()

    def send(self, message: Message, status_callback: str | None) -> Faults:
        if not self._reaches(message.to):
            raise TwilioError(21408, NOT_DRAMA)
        faults = self._admit(message)
        self.messages[message.sid] = message
        delivery = self._deliver(message, status_callback, faults)
        self.scheduler.start(delivery, after=faults.queued_seconds)
        return faults

    def stop_waiting(self) -> None:
        """Let go of every create that is waiting to be answered late."""
        for line in list(self.lines.values()):
            line.outbox.finished.set()

    def forget(self) -> None:
        self.stop_waiting()
        self.lines.clear()
        self.messages.clear()
        self.faults = no_faults

    def _reaches(self, number: str) -> bool:
        return bool(re.fullmatch(E164 if self._any_number else DRAMA_NUMBER, number))

    def _admit(self, created: NetworkCall | Message) -> Faults:
        faults = self.faults(created)
        if faults.create is CreateAnswer.TOO_MANY_REQUESTS:
            raise TwilioError(20429, "Too Many Requests", status=429)
        if faults.error_code:
            raise TwilioError(faults.error_code, "Refused by a rehearsed fault")
        return faults

    def _webhooks(self, account_sid: str, faults: Faults, made: list[Event]) -> Webhooks:
        token = self.accounts[account_sid]
        return Webhooks(token, self._origins, faults, made, self.cuts_slow_replies)

    def _open(self, call: NetworkCall, party: Party, scheduler: Scheduler, faults: Faults) -> Line:
        line = Line(call, party, scheduler, self._webhooks(call.account_sid, faults, call.requests))
        self.lines[call.sid] = line
        return line

    def _interpreter(self, line: Line) -> Interpreter:
        return Interpreter(line, self._open_leg, self.hosted)

    def _open_leg(self, parent: Line, to: str, from_: str) -> Line:
        if not self._reaches(to):
            raise TwilioError(13224, NOT_DRAMA)
        call = NetworkCall(
            account_sid=parent.call.account_sid,
            to=to,
            from_=from_,
            url="",
            created_at=parent.scheduler.now(),
            direction="outbound-dial",
            parent_sid=parent.call.sid,
        )
        return self._open(call, self._directory(call), parent.scheduler, Faults())

    def _deliver(self, message: Message, status_callback: str | None, faults: Faults) -> Steps:
        webhooks = self._webhooks(message.account_sid, faults, [])
        outbox = Outbox(self.scheduler, webhooks, message.errors)
        last = "undelivered" if faults.sms_fails else "delivered"
        for status in ("sent",) if faults.sms_stalls else ("sent", last):
            yield SMS_SECONDS / 2
            fields = {
                "AccountSid": message.account_sid,
                "ApiVersion": API_VERSION,
                "MessageSid": message.sid,
                "MessageStatus": status,
                "To": message.to,
                "From": message.from_,
            }
            if status == "undelivered":
                message.error_code = UNREACHABLE_HANDSET
                fields["ErrorCode"] = str(UNREACHABLE_HANDSET)
            message.status = status
            if status_callback:
                outbox.post(Target(status_callback), fields)
