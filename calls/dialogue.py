"""What a dialogue and the turn loop say to each other.

A dialogue is a pure function: its state and what was heard give a Step. The state is a dataclass
of JSON values, kept on the call between turns.
"""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal


@dataclass(frozen=True, slots=True)
class Heard:
    """One turn of the other party. With no text and no digits it is silence."""

    now: datetime  # in the Practice's time zone
    text: str = ""
    digits: str = ""
    turn: int = 0  # its place in the transcript
    machine: bool = False  # machine detection's hint, so far

    @property
    def silent(self) -> bool:
        return not (self.text or self.digits)


@dataclass(frozen=True, slots=True)
class Line:
    """An authored line to say, or keys to press."""

    id: str
    text: str = ""
    digits: str = ""


@dataclass(frozen=True, slots=True)
class Listen:
    question: str  # what the reply will be taken to answer
    wait: int  # seconds to wait for speech to begin
    pause: int  # seconds of quiet that end it
    keys: bool = False
    hints: tuple[str, ...] = ()
    partials: bool = True  # ask for speech in progress, in case a hang-up cuts it off


@dataclass(frozen=True, slots=True)
class PromiseMade:
    """Stored before any line of its Step is said."""

    reason: Literal["call_back", "wants_person", "ring_back"]
    channel: Literal["phone", "task"]
    due: datetime


@dataclass(frozen=True, slots=True)
class Step:
    """Lines to say, and what follows them.

    After "receipt" the lines are said where nothing can interrupt them, and the dialogue is next
    called with silence, once the network has got past them.
    """

    lines: tuple[Line, ...]
    then: Listen | Literal["receipt", "hang_up"]
    promise: PromiseMade | None = None
    note: str = ""  # kept in the call's record, beside the turn that was heard
