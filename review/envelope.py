"""The bounds of a Release: what the Rebooking Call may accept."""

from dataclasses import dataclass
from datetime import date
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
