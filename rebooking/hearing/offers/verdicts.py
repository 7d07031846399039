"""What the Envelope match says of an Offer, and why."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date, datetime, time
from enum import Enum


class Reason(Enum):
    """A verdict, what reception is then asked, and the explanation for staff."""

    FITS = "inside", "", "It is inside the Envelope."
    DAY_OUTSIDE = "outside", "", "The day is outside the Envelope."
    OUT_OF_HOURS = "outside", "", "The time is outside practice hours."
    TIME_PASSED = "outside", "", "That time today has already passed."
    WRONG_HALF_OF_DAY = "outside", "", "It is in the wrong half of the day."
    WRONG_MODE = "outside", "", "It is not the kind of appointment that was asked for."
    WRONG_CLINICIAN = "outside", "", "It is not with the clinician who was asked for."
    NO_OFFER = "unreadable", "", "No slot was offered."
    SEVERAL = "unreadable", "", "More than one slot was offered at once."
    TO_CHECK = "unreadable", "check", "It fits, but reception did not say that it was free."
    NO_DAY = "unreadable", "day", "No day was given."
    DAY_UNCLEAR = "unreadable", "day", "It could mean more than one day."
    DAY_DISAGREES = "unreadable", "day", "The weekday and the date do not agree."
    NO_TIME = "unreadable", "time", "No time was given."
    TIME_UNCLEAR = "unreadable", "time", "It could mean more than one time."
    NO_MODE = "unreadable", "mode", "It was not clear whether it is in person or by phone."
    NO_CLINICIAN = "unreadable", "clinician", "It was not clear who it is with."

    def __init__(self, verdict: str, asks: str, explanation: str) -> None:
        self.verdict, self.asks, self.explanation = verdict, asks, explanation


@dataclass(frozen=True, slots=True)
class OfferMatch:
    reason: Reason
    day: date | None = None
    time: time | None = None

    @property
    def slot(self) -> datetime | None:
        return datetime.combine(self.day, self.time) if self.day and self.time else None

    @property
    def verdict(self) -> str:
        return self.reason.verdict

    @property
    def offered(self) -> bool:
        """Whether a slot, or part of one, was offered at all."""
        return self.reason is not Reason.NO_OFFER
