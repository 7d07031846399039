"""The bounds of a Release: what the Rebooking Call may accept. And a slot, once there is one."""

from dataclasses import dataclass
from datetime import date, datetime
from typing import Literal

TimeOfDay = Literal["morning", "afternoon", "any"]
Mode = Literal["in_person", "telephone", "any"]


@dataclass(frozen=True, slots=True)
class Envelope:
    earliest: date
    latest: date
    time_of_day: TimeOfDay = "any"
    mode: Mode = "any"
    clinician: str = ""


@dataclass(frozen=True, slots=True)
class Slot:
    starts_at: datetime
    mode: str  # blank if nobody has said
    clinician: str = ""
    place: str = ""  # blank is the surgery
