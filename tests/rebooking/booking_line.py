"""Plays a booking line's words to the dialogue, one entry each time that it listens."""

import json
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from calls.dialogue import Heard, Listen
from rebooking.dialogue.replies import Brief, State, begin, outcome, reply
from rebooking.second_match import recheck
from references.files import shipped_text
from references.script import parse_script
from review.envelope import Envelope

NOW = datetime(2027, 3, 11, 10, 30, tzinfo=ZoneInfo("Europe/London"))
SCRIPT = parse_script(shipped_text("rebooking-call.md"))
MORNINGS = Envelope(date(2027, 3, 15), date(2027, 3, 26), "morning")
HELLO = "Reception, how can I help?"
OFFER = "Wednesday the 17th at ten past nine."
SLOT = "2027-03-17T09:10"


def brief(**changes):
    usual = {
        "script": SCRIPT,
        "practice": "Elm Road Surgery",
        "first_name": "Edith",
        "surname": "Marsh",
        "date_of_birth": date(1941, 6, 2),
        "envelope": MORNINGS,
        "words": "",
        "release_live": True,
        "practice_hours": (time(8), time(18, 30)),
        "line_hours": (time(8), time(18, 30)),
        "is_open": lambda day: day.weekday() < 5,
        "menu_keys": "",
        "hold_limit": timedelta(minutes=45),
    }
    return Brief(**usual | changes)


@dataclass
class Said:
    index: int
    speaker: str
    text: str
    line: str = ""
    digits: str = ""
    cut_off: bool = False


@dataclass
class Played:
    brief: Brief
    state: State = field(default_factory=State)
    turns: list = field(default_factory=list)
    offers: dict = field(default_factory=dict)
    now: datetime = NOW

    def __post_init__(self):
        self.began = self.now
        self.step = begin(self.brief, self.state, self.now)

    @property
    def listening(self):
        return isinstance(self.step.then, Listen)

    def hear(self, *entries):
        for text in entries:
            if not self.listening:
                break
            self.now += timedelta(seconds=5 if text else self.step.then.wait)
            heard = Heard(self.now, text, turn=len(self.turns))
            self.turns.append(Said(heard.turn, "other", text))
            self.state = State(**json.loads(json.dumps(vars(self.state))))
            self.step, offer = reply(self.brief, self.state, heard)
            if offer:
                self.offers.pop(offer.replaces_turn, None)
                self.offers[offer.turn] = offer
            for line in self.step.lines:
                self.turns.append(Said(len(self.turns), "agent", line.text, line.id, line.digits))
        return self

    @property
    def lines(self):
        return [turn.line for turn in self.turns if turn.speaker == "agent"]

    @property
    def spoken(self):
        return " ".join(turn.text for turn in self.turns if turn.speaker == "agent")

    @property
    def keys(self):
        return "".join(turn.digits for turn in self.turns)

    @property
    def outcome(self):
        return outcome(self.state)[0]

    @property
    def disagreement(self):
        return recheck(self.brief, self.turns, self.state.slot, self.began)


def play(*entries, **changes):
    return Played(brief(**changes)).hear(*entries)
