"""The network's own account of what happened, against which the product can be checked."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum

API_VERSION = "2010-04-01"
LIVE_STATUSES = ("queued", "ringing", "in-progress")
FINAL_STATUSES = ("completed", "busy", "failed", "no-answer", "canceled")


def new_sid(prefix: str) -> str:
    return prefix + secrets.token_hex(16)


class Speaker(StrEnum):
    AGENT = "agent"
    PARTY = "party"


@dataclass
class Utterance:
    """`complete` means played to the end (the agent's) or taken in by a Gather (the party's)."""

    at: datetime
    speaker: Speaker
    text: str = ""
    digits: str = ""
    complete: bool = False


@dataclass(frozen=True)
class CallError:
    at: datetime
    code: int
    message: str
    url: str
    method: str
    is_warning: bool = False
    sid: str = field(default_factory=lambda: new_sid("NO"))


@dataclass(frozen=True)
class Event:
    """A request to the application. `status` is None if it got no reply."""

    url: str
    method: str
    fields: Mapping[str, str]
    status: int | None
    body: str = ""
    sid: str = field(default_factory=lambda: new_sid("VW"))


@dataclass(eq=False)
class NetworkCall:
    account_sid: str
    to: str
    from_: str
    url: str
    created_at: datetime
    # As the REST API was given them, with updates applied.
    parameters: dict[str, str] = field(default_factory=dict)
    events: tuple[str, ...] = ("completed",)
    direction: str = "outbound-api"
    parent_sid: str | None = None
    sid: str = field(default_factory=lambda: new_sid("CA"))
    status: str = "queued"
    queue_seconds: float = 0
    started_at: datetime | None = None
    answered_at: datetime | None = None
    ended_at: datetime | None = None
    answered_by: str | None = None
    # Gone from the REST API, though the network remembers that it rang.
    deleted: bool = False
    log: list[Utterance] = field(default_factory=list)
    errors: list[CallError] = field(default_factory=list)
    requests: list[Event] = field(default_factory=list)

    @property
    def duration(self) -> int | None:
        """Whole seconds from answer to end, for a call that had both."""
        if self.answered_at is None or self.ended_at is None:
            return None
        return round((self.ended_at - self.answered_at).total_seconds())


@dataclass(eq=False)
class Message:
    account_sid: str
    to: str
    from_: str
    body: str
    created_at: datetime
    sid: str = field(default_factory=lambda: new_sid("SM"))
    status: str = "queued"
    error_code: int | None = None
    deleted: bool = False
    errors: list[CallError] = field(default_factory=list)
