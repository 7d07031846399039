"""What a kind of call gives the dialler and the turn loop."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Protocol

from calls.dialogue import Heard, Step
from calls.models import Call


@dataclass(frozen=True, slots=True)
class DialOptions:
    time_limit: timedelta
    detect_machine: bool = False
    fallback_url: str = ""  # what is played if a turn fails, in place of `apologise`


class Conversation(Protocol):
    """Joins a pure dialogue to the database. It keeps its state in `call.state`."""

    def number_to_dial(self, call: Call, now: datetime) -> str:
        """Check every gate again. With no number, the call is dropped and its work waits."""

    def wait_again(self, call: Call, not_before: datetime) -> None:
        """Twilio would not place it, for a reason of ours. It is as if it had not been tried."""

    def dial_options(self, call: Call) -> DialOptions: ...

    def is_wanted(self, call: Call, now: datetime) -> bool:
        """False ends a call that is queued, ringing or holding."""

    def begin(self, call: Call, now: datetime) -> Step: ...

    def reply(self, call: Call, heard: Heard) -> Step: ...

    def hints(self, call: Call) -> Sequence[str]:
        """What the recogniser should expect in reply to `call.awaiting`. Too many to store."""

    def apologise(self, call: Call) -> Step:
        """The last words of a call after a fault of ours."""
