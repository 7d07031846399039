"""A Check-in Call with no database or network: the dialogue, and a transcript for the scanner."""

from dataclasses import dataclass, field
from datetime import datetime, time, timedelta
from itertools import groupby

from calls.dialogue import Heard, Listen
from checkin.call_task import CallValues, build_call_task
from checkin.dialogue import replies
from checkin.dialogue.state import State
from checkin.scanner import scan
from references.loader import shipped
from rehearsal.people import OVER, USUAL_REPLIES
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
    cut_short: bool = False
    step: int = 0


@dataclass
class Diary:
    staffed_line: bool = False

    def can_put_through_at(self, moment):
        return self.staffed_line

    def can_ring_at(self, moment):
        return moment.date() == THURSDAY and time(10) <= moment.time() < time(15, 50)

    def is_staffed_at(self, moment):
        return moment.weekday() < 5 and time(8) <= moment.time() < time(18, 30)

    def staff_call_time(self, now):
        return at("11:00") + timedelta(days=1)


def task_for(medication_changed=True, urgent_advice="", slow=False):
    given = CallValues(
        "Elm Road Surgery",
        urgent_advice,
        "Edith",
        "Monday",
        medication_changed,
        slow,
        "01632 960000",
    )
    return build_call_task(shipped(), given)


@dataclass
class PureCall:
    task: object = field(default_factory=task_for)
    now: datetime = field(default_factory=lambda: at("10:00"))
    machine: bool = False
    staffed_line: str = ""  # "answers" or "no_answer"

    def __post_init__(self):
        self.state, self.turns, self.steps, self.stops = State(), [], [], []
        self._take(replies.begin(self.task, self.state))

    @property
    def asking(self):
        then = self.steps[-1].then
        return then.question if isinstance(then, Listen) else None

    @property
    def lines(self):
        """A line that is said in two parts is named once."""
        return [name for step in self.steps for name, _ in groupby(line.id for line in step.lines)]

    @property
    def last_said(self):
        return " ".join(line.text for line in self.steps[-1].lines)

    @property
    def promises(self):
        return [step.promise for step in self.steps if step.promise]

    def say(self, *replies):
        """A reply of digits alone is a key press. `<over>` cuts short the last line, if it can."""
        for given in replies:
            reply, step = given.removeprefix(OVER), self.steps[-1]
            cuts = self.turns[-1].cut_short = reply != given and step.uninterruptible_lines < len(
                step.lines
            )
            text, digits = ("", reply) if reply.isdigit() else (reply, "")
            heard = Heard(self.now, text, digits, len(self.turns), self.machine, cuts)
            self.turns.append(
                Turn(heard.turn, "other", self.asking, text, self.now, digits, step=len(self.steps))
            )
            self._reply(heard)
            while self.steps[-1].then in ("receipt", "put_through"):
                self.turns[-1].played_out = True
                self._reply(Heard(self.now, connected=self.staffed_line == "answers"))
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
        step, stops = replies.reply(self.task, self.state, heard, Diary(bool(self.staffed_line)))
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
