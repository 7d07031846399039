"""What the Envelope match says of an Offer, and why."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date, time
from enum import StrEnum
from typing import Literal

Verdict = Literal["inside", "outside", "unreadable"]
Missing = Literal["day", "time", "mode", "clinician"]


class Reason(StrEnum):
    FITS = "fits"
    DAY_OUTSIDE = "day_outside"
    OUT_OF_HOURS = "out_of_hours"
    TIME_PASSED = "time_passed"
    WRONG_HALF_OF_DAY = "wrong_half_of_day"
    WRONG_MODE = "wrong_mode"
    WRONG_CLINICIAN = "wrong_clinician"
    NO_OFFER = "no_offer"
    SEVERAL = "several"
    TAKEN_BACK = "taken_back"
    UNCLEAR = "unclear"
    NO_DAY = "no_day"
    DAY_UNCLEAR = "day_unclear"
    DAY_DISAGREES = "day_disagrees"
    NO_TIME = "no_time"
    TIME_UNCLEAR = "time_unclear"
    NO_MODE = "no_mode"
    NO_CLINICIAN = "no_clinician"

    @property
    def explanation(self) -> str:
        return _MEANINGS[self][2]


_MEANINGS: dict[Reason, tuple[Verdict, Missing | None, str]] = {
    Reason.FITS: ("inside", None, "It is inside the Envelope."),
    Reason.DAY_OUTSIDE: ("outside", None, "The day is outside the Envelope."),
    Reason.OUT_OF_HOURS: ("outside", None, "The time is outside practice hours."),
    Reason.TIME_PASSED: ("outside", None, "That time today has already passed."),
    Reason.WRONG_HALF_OF_DAY: ("outside", None, "It is in the wrong half of the day."),
    Reason.WRONG_MODE: ("outside", None, "It is not the kind of appointment that was asked for."),
    Reason.WRONG_CLINICIAN: ("outside", None, "It is not with the clinician who was asked for."),
    Reason.NO_OFFER: ("unreadable", None, "No slot was offered."),
    Reason.SEVERAL: ("unreadable", None, "More than one slot was offered at once."),
    Reason.TAKEN_BACK: ("unreadable", None, "Reception may have taken the slot back."),
    Reason.UNCLEAR: ("unreadable", None, "Some of what was said could not be accounted for."),
    Reason.NO_DAY: ("unreadable", "day", "No day was given."),
    Reason.DAY_UNCLEAR: ("unreadable", "day", "It could mean more than one day."),
    Reason.DAY_DISAGREES: ("unreadable", "day", "The weekday and the date do not agree."),
    Reason.NO_TIME: ("unreadable", "time", "No time was given."),
    Reason.TIME_UNCLEAR: ("unreadable", "time", "It could mean more than one time."),
    Reason.NO_MODE: ("unreadable", "mode", "It was not clear whether it is in person or by phone."),
    Reason.NO_CLINICIAN: ("unreadable", "clinician", "It was not clear who it is with."),
}


@dataclass(frozen=True, slots=True)
class OfferMatch:
    reason: Reason
    day: date | None = None
    time: time | None = None

    @property
    def verdict(self) -> Verdict:
        return _MEANINGS[self.reason][0]

    @property
    def missing(self) -> Missing | None:
        """What to ask reception for."""
        return _MEANINGS[self.reason][1]

    @property
    def explanation(self) -> str:
        return self.reason.explanation

    @property
    def offered(self) -> bool:
        """Whether a slot, or part of one, was offered at all."""
        return self.reason is not Reason.NO_OFFER

    @property
    def several(self) -> bool:
        return self.reason is Reason.SEVERAL
