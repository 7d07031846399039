"""Scripted people at the far end of a call."""

import re
from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from urllib.parse import urlsplit
from uuid import UUID

from calls.models import Call, Turn
from checkin.questions import QUESTIONS
from rehearsal.network import HangUp, Keys, NetworkCall, Over, Party, Pickup, Reply, Silence, Speech

USUAL_REPLIES = {
    **{question.name: question.reassuring[0] for question in QUESTIONS},
    "greeting": "Yes, speaking",
    "good_time": "Yes",
    "feeling": "Better, thank you",
    "medication_ok": "Yes",
    "worry": "No",
    "wants_seen": "No, thank you",
    "when_easier": "Mornings",
    "doubt": "No",
    "understood": "Yes",
}
OVER = "<over>"
VOICEMAIL = "Sorry, nobody can take your call just now. Please leave a message after the tone."

Ringing = str | Mapping[str, Sequence[str] | str]


def reply_from(text: str) -> Reply:
    """Speech, `<silence>`, `<hangup>` or `<key 1>`. Speech that ends in `<hangup>` is cut off."""
    if key := re.fullmatch(r"<key ([0-9*#]+)>", text):
        return Keys(key[1])
    words = text.removesuffix("<hangup>").strip()
    if text.endswith("<hangup>"):
        return Speech(words, hang_up=True) if words else HangUp()
    return Silence() if words in ("", "<silence>") else Speech(text)


def our_id(call: NetworkCall) -> UUID:
    """A script is written against line ids, which only our own record of the call has."""
    return UUID(urlsplit(call.url).path.split("/")[-2])


class Person:
    """Picks up, or does not, and has nothing to say."""

    def __init__(self, pickup: Pickup = Pickup.PERSON) -> None:
        self.pickup = pickup

    def pick_up(self, call: NetworkCall) -> Pickup | None:
        return self.pickup

    def hear(self, call: NetworkCall, text: str, digits: str) -> bool:
        return True

    def talk_over(self, call: NetworkCall, text: str) -> Over | None:
        return None

    def reply(self, call: NetworkCall) -> Reply | None:
        return Silence()


def _talking_over(replies: deque[str]) -> Over | None:
    if not (replies and replies[0].startswith(OVER)):
        return None
    reply = reply_from(replies.popleft().removeprefix(OVER))
    return Over(reply) if isinstance(reply, Speech | Keys) else None


def _next_reply(call: NetworkCall, replies: deque[str], usual: str) -> Reply:
    """Whatever else was meant for over the agent's last words is lost, now that they have ended."""
    last = call.log[-1] if call.log else None
    while last and (last.speaker == "agent" or not last.complete) and _talking_over(replies):
        pass
    return reply_from((replies.popleft() if replies else usual).removeprefix(OVER))


class InTurn(Person):
    """Says the next thing each time the agent listens."""

    def __init__(
        self, lines: Iterable[str], then: str = "<hangup>", pickup: Pickup = Pickup.PERSON
    ) -> None:
        super().__init__(pickup)
        self.lines, self.then = deque(lines), then

    def talk_over(self, call: NetworkCall, text: str) -> Over | None:
        return _talking_over(self.lines)

    def reply(self, call: NetworkCall) -> Reply | None:
        return _next_reply(call, self.lines, self.then)


class ScriptedPatient(Person):
    """Has replies to each line, and falls back on the usual ones."""

    def __init__(self, script: Mapping[str, Sequence[str] | str]) -> None:
        super().__init__()
        self.hang_up_during = script.get("hang_up_during")
        self.replies = {
            line: deque([said] if isinstance(said, str) else said) for line, said in script.items()
        }

    def hear(self, call: NetworkCall, text: str, digits: str) -> bool:
        return not self.hang_up_during or _line_of(call, text) != self.hang_up_during

    def talk_over(self, call: NetworkCall, text: str) -> Over | None:
        if not any(left and left[0].startswith(OVER) for left in self.replies.values()):
            return None
        return _talking_over(self.replies.get(_line_of(call, text), deque()))

    def reply(self, call: NetworkCall) -> Reply | None:
        question = Call.objects.values_list("awaiting", flat=True).get(pk=our_id(call))
        left = self.replies.get(question, deque())
        return _next_reply(call, left, USUAL_REPLIES.get(question, ""))


def _line_of(call: NetworkCall, text: str) -> str:
    said = Turn.objects.filter(call=our_id(call), speaker=Turn.Speaker.AGENT, text=text)
    return said.order_by("index").values_list("line", flat=True).last() or ""


def patient_for(ringing: Ringing) -> Party:
    if ringing == "voicemail":
        return InTurn([VOICEMAIL], then="<silence>", pickup=Pickup.MACHINE)
    if isinstance(ringing, str):
        return Person(Pickup[ringing.upper()])
    return ScriptedPatient(ringing)


def reception_for(ringing: str | Sequence[str]) -> Party:
    return Person(Pickup[ringing.upper()]) if isinstance(ringing, str) else InTurn(ringing)


class Directory:
    """Who answers each number, each time it rings. Past the last, nobody does."""

    def __init__(self) -> None:
        self._parties: dict[str, deque[Party]] = {}

    def expect(self, number: str, parties: Iterable[Party]) -> None:
        self._parties[number] = deque(parties)

    def __call__(self, call: NetworkCall) -> Party:
        parties = self._parties.get(call.to)
        return parties.popleft() if parties else Person(Pickup.NO_ANSWER)
