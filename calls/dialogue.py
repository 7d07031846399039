"""What a dialogue and the turn loop say to each other.

A dialogue is a pure function: its state and what was heard give a Step. The state is a dataclass
of JSON values, kept on the call between turns.
"""

from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal


@dataclass(frozen=True, slots=True)
class Heard:
    """One turn of the other party. With no text and no digits it is silence."""

    now: datetime  # in the Practice's time zone
    text: str = ""
    digits: str = ""
    turn: int = 0  # its place in the transcript
    machine: bool = False  # machine detection's hint, so far
    interrupted: bool = False  # it surely began before our last line had ended
    connected: bool = False  # the line that they were put through to answered

    @property
    def silent(self) -> bool:
        return not (self.text or self.digits)


@dataclass(frozen=True, slots=True)
class Line:
    """An authored line to say, or keys to press."""

    id: str
    text: str = ""
    digits: str = ""
    uninterruptible: bool = False  # so nothing is heard until it has ended


@dataclass(frozen=True, slots=True)
class Listen:
    question: str  # what the reply will be taken to answer
    wait: int  # seconds to wait for speech to begin
    pause: int  # seconds of quiet that end it
    keys: bool = False
    partials: bool = True  # ask for speech in progress, in case a hang-up cuts it off


@dataclass(frozen=True, slots=True)
class PromiseMade:
    """Stored before any line of its Step is said."""

    reason: Literal["call_back", "wants_person", "ring_back"]
    channel: Literal["phone", "task"]
    due: datetime
    turn: int | None = None  # the evidence, if it is not the turn just heard


@dataclass(frozen=True, slots=True)
class Step:
    """Lines to say, and what follows them.

    After "receipt" the dialogue is next called with silence, once the network has got past the
    lines. After "put_through" it is called once the staffed line has rung out or hung up.
    """

    lines: tuple[Line, ...]
    then: Listen | Literal["receipt", "put_through", "hang_up"]
    promise: PromiseMade | None = None
    note: str = ""  # kept in the call's record, beside the turn that was heard
    slow: bool = False  # and louder

    @property
    def uninterruptible_lines(self) -> int:
        """How many of the first lines are said with nothing listening, so that none is cut."""
        if not isinstance(self.then, Listen):
            return len(self.lines)
        places = (place for place, line in enumerate(self.lines, 1) if line.uninterruptible)
        return max(places, default=0)

    def to_json(self) -> dict[str, Any]:
        """What is needed to say it again."""
        then = _fields(self.then) if isinstance(self.then, Listen) else self.then
        return {"lines": [_fields(line) for line in self.lines], "then": then, "slow": self.slow}

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "Step":
        then = stored["then"]
        if isinstance(then, dict):
            then = Listen(**then)
        return cls(tuple(Line(**line) for line in stored["lines"]), then, slow=stored["slow"])


def _fields(value: Line | Listen) -> dict[str, Any]:
    """`asdict` takes ten times as long, copying values that cannot change."""
    return {name: getattr(value, name) for name in value.__slots__}
