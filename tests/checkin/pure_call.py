"""A Check-in Call with no database or network: the dialogue, and a transcript for the scanner."""

from dataclasses import dataclass, field
from datetime import datetime, time, timedelta

from calls.dialogue import Heard, Listen
from checkin.call_task import Given, build_call_task
from checkin.dialogue import greeting, replies
from checkin.dialogue.state import State
from checkin.scanner import scan
from references.loader import shipped
from rehearsal.people import USUAL_REPLIES
from tests.story import LONDON, THURSDAY, at


@dataclass
class Turn:
    index: int
    speaker: str
    line: str
    text: str
    at: datetime
    digits: str = ""
    cut_off: bool = False
    played_out: bool = False
    step: int = 0


class Diary:
    def can_ring_at(self, moment):
        return moment.date() == THURSDAY and time(10) <= moment.time() < time(15, 50)

    def is_staffed_at(self, moment):
        return moment.weekday() < 5 and time(8) <= moment.time() < time(18, 30)

    def persons_time(self, now):
        return at("11:00") + timedelta(days=1)


def task_for(medication_changed=True, urgent_advice=""):
    given = Given("Elm Road Surgery", urgent_advice, "Edith", "Monday", medication_changed)
    return build_call_task(shipped(), given)


@dataclass
class PureCall:
    task: object = field(default_factory=task_for)
    now: datetime = field(default_factory=lambda: at("10:00"))
    machine: bool = False

    def __post_init__(self):
        self.state, self.turns, self.steps, self.stops = State(), [], [], []
        self._take(greeting.greet(self.task, self.state))

    @property
    def asking(self):
        then = self.steps[-1].then
        return then.question if isinstance(then, Listen) else None

    @property
    def lines(self):
        return [turn.line for turn in self.turns if turn.speaker == "agent"]

    @property
    def promises(self):
        return [step.promise for step in self.steps if step.promise]

    def say(self, *replies):
        """A reply of digits alone is a key press."""
        for reply in replies:
            text, digits = ("", reply) if reply.isdigit() else (reply, "")
            heard = Heard(self.now, text, digits, len(self.turns), self.machine)
            self.turns.append(
                Turn(heard.turn, "other", self.asking, text, self.now, digits, step=len(self.steps))
            )
            self._reply(heard)
            while self.steps[-1].then == "receipt":
                self.turns[-1].played_out = True
                self._reply(Heard(self.now))
        return self

    def until(self, question):
        while self.asking != question:
            assert self.asking, f"the call ended before {question}"
            self.say(USUAL_REPLIES.get(self.asking, ""))
        return self

    def scan(self, task=None, **facts):
        facts = {"promised": bool(self.promises), "faulted": False} | facts
        return scan(task or self.task, self.turns, LONDON, **facts)

    def _reply(self, heard):
        step, stops = replies.reply(self.task, self.state, heard, Diary())
        self.stops += stops
        self._take(step)

    def _take(self, step):
        self.steps.append(step)
        for line in step.lines:
            self.turns.append(
                Turn(
                    len(self.turns), "agent", line.id, line.text, self.now, step=len(self.steps) - 1
                )
            )
