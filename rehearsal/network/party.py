"""The far end of a call: whoever picks up, and what they can do."""

import re
from dataclasses import dataclass
from enum import Enum, auto
from typing import Protocol

from rehearsal.network.records import NetworkCall

# How soon a party that answered "not yet" is asked again, in simulated seconds.
ASK_AGAIN_SECONDS = 0.25


class Pickup(Enum):
    PERSON = auto()
    MACHINE = auto()
    NO_ANSWER = auto()
    BUSY = auto()
    FAILED = auto()


@dataclass(frozen=True)
class Speech:
    """Words, with any pauses written in: `Speech("I'm fine <pause 2> apart from my chest")`.

    With `hang_up` the line drops on the last word, so only partial results carry them.
    """

    text: str
    hang_up: bool = False


@dataclass(frozen=True)
class Keys:
    digits: str

    def __post_init__(self) -> None:
        if not re.fullmatch(r"[0-9*#]+", self.digits):
            raise ValueError("A keypad has only the keys 0 to 9, * and #.")


@dataclass(frozen=True)
class Silence:
    pass


@dataclass(frozen=True)
class HangUp:
    pass


Reply = Speech | Keys | Silence | HangUp


@dataclass(frozen=True)
class Over:
    """A reply that begins `after` seconds into the agent's words.

    Inside a Gather it cuts them short. Outside one it is lost.
    """

    reply: Speech | Keys
    after: float = 0.5


class Party(Protocol):
    def pick_up(self, call: NetworkCall) -> Pickup | None:
        """What happens when the phone rings. None is still ringing."""

    def hear(self, call: NetworkCall, text: str, digits: str) -> bool:
        """Told as each Say or Play begins. False hangs up in the middle of it."""

    def talk_over(self, call: NetworkCall, text: str) -> Over | None:
        """Asked as each Say or Play begins."""

    def reply(self, call: NetworkCall) -> Reply | None:
        """Asked when a Gather has played its prompts. None is not yet, and stops its timeout."""
