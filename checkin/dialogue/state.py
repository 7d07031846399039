"""What a Check-in Call remembers between turns. Every value is JSON."""

from dataclasses import dataclass, field
from typing import Any

from checkin.hearing.stop_conditions import StopCounts


@dataclass
class State(StopCounts):
    question: str = "greeting"  # what her next words will answer
    wording: str = ""  # in which it was last put
    when: str = ""  # the time that it named
    before_doubt: list[str] = field(default_factory=lambda: ["", ""])  # those two, to go back to
    reached: bool = False  # she has said that it is her
    outcome: str = "not_reached"  # if the call ended now
    opted_out: bool = False

    answers: dict[str, str | None] = field(default_factory=dict)  # null once put, until mapped
    carried: dict[str, Any] | None = None  # {"text", "turn"}
    last_said: str = ""

    greetings: int = 0  # that brought no answer
    waits: int = 0
    on_hold: bool = False  # while she is fetched, or the call is screened
    may_be_a_recording: bool = False  # her name was given, but with no "yes"
    worry_probed: bool = False
    trouble_noted: bool = False
    closing_repeated: bool = False
    asked_for_slower: bool = False

    safety_line: str = ""  # which of its wordings she is owed
    safety_lines: int = 0

    call_back_asks: int = 0
    said_no: bool = False  # to a good time, and nothing since to show that she wants a call
    offered: str | None = None  # the time just said aloud
    call_requested_in_turn: int | None = None  # until the call is promised
    person_requested_in_turn: int | None = None

    def end_as(self, outcome: str) -> None:
        """A stop stands, and so does having answered every question, however the call ends."""
        if self.outcome not in ("completed", "stopped"):
            self.outcome = outcome
