"""What can be made to go wrong with one call or message."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Literal

AnsweredBy = Literal[
    "human",
    "machine_start",
    "machine_end_beep",
    "machine_end_silence",
    "machine_end_other",
    "fax",
    "unknown",
]


class CreateAnswer(Enum):
    """How a create is answered. All but TOO_MANY_REQUESTS go ahead regardless."""

    CREATED = auto()
    TOO_MANY_REQUESTS = auto()
    SERVER_ERROR = auto()
    DROPPED = auto()
    EMPTY = auto()
    NEVER = auto()


class LastAction(Enum):
    """Whether the party's hang-up brings one more action request, with CallStatus=completed."""

    NEVER = auto()
    BEFORE_CALLBACK = auto()
    AFTER_CALLBACK = auto()


@dataclass(frozen=True)
class Verdict:
    """What machine detection decides, `seconds` after the pick-up or the party's first answer."""

    answered_by: AnsweredBy
    seconds: float = 4
    after_first_answer: bool = False


@dataclass(frozen=True)
class Faults:
    create: CreateAnswer = CreateAnswer.CREATED
    # The create is answered only once the call is over and its last callback has been sent.
    answer_late: bool = False
    # The create is refused with this code and HTTP 400.
    error_code: int | None = None
    queued_seconds: float = 0
    # Sequence numbers in the order of delivery. One that is left out is lost.
    callback_order: tuple[int, ...] | None = None
    lose_last_callback: bool = False
    no_webhooks: bool = False
    # Requests to a URL that holds any of these reach nobody.
    unreachable: tuple[str, ...] = ()
    # How long an error takes to appear among the call's notifications.
    error_lag_seconds: float = 0
    # The log also holds a warning about each request that did no harm.
    warnings: bool = False
    # How long after the call its Events can be read. None means that asking for them fails.
    events_lag_seconds: float | None = 15 * 60
    # Twilio does not say whether Events lists a request that got no reply.
    events_omit_unanswered: bool = False
    deliver_twice: bool = False
    verdict: Verdict | None = None
    last_action: LastAction = LastAction.NEVER
    # The message is accepted, and then not delivered.
    sms_fails: bool = False
    # It is sent, and no more is ever known of it.
    sms_stalls: bool = False
