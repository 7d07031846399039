"""All that a Rebooking Call may know, and the lines that it makes from it."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from calls.dialogue import Line
from references.script import Script, fill
from review.envelope import Envelope
from speech.times.say import say_date_of_birth, say_day, say_time

_MARKS = {"-": "hyphen", "'": "apostrophe", "’": "apostrophe", " ": "space"}


@dataclass(frozen=True, slots=True)
class Brief:
    script: Script
    practice: str
    first_name: str
    surname: str
    date_of_birth: date
    envelope: Envelope
    words: str  # the released words, if any
    release_live: bool  # reread for every turn
    practice_hours: tuple[time, time]
    line_hours: tuple[time, time]
    is_open: Callable[[date], bool]
    menu_keys: str  # the Practice's own keys, one for each menu in turn
    hold_limit: timedelta


def authored_line(brief: Brief, name: str, today: date, **values: str) -> Line:
    """The wording `name`, filled from the closed list."""
    # Each of these is offered to its own line alone, so no edit can move it into the opening.
    private = {
        "date_of_birth": {"date_of_birth": say_date_of_birth(brief.date_of_birth)},
        "carried_words": {"words": brief.words},
        "spelling": {"letters": _spell(brief.surname)},
        "spelling.first_name": {"letters": _spell(brief.first_name)},
    }
    text = fill(
        brief.script[name].text,
        practice=brief.practice,
        first_name=brief.first_name,
        surname=brief.surname,
        wanted=_wanted(brief, today),
        **private.get(name, {}),
        **values,
    )
    return Line(name.partition(".")[0], text)


def say_slot(slot: datetime) -> str:
    return f"{say_day(slot.date())} at {say_time(slot.time())}"


def _wanted(brief: Brief, today: date) -> str:
    envelope = brief.envelope
    earliest = max(envelope.earliest, today)
    parts: list[str] = [envelope.time_of_day]
    if envelope.mode != "any":
        parts.append(envelope.mode)
    if envelope.clinician:
        parts.append("clinician")
    parts.append("days" if earliest < envelope.latest else "day")
    return fill(
        " ".join(brief.script[f"wanted.{part}"].text for part in parts),
        clinician=envelope.clinician,
        earliest=say_day(earliest),
        latest=say_day(envelope.latest),
    )


def _spell(name: str) -> str:
    return ", ".join(_MARKS.get(letter, letter.upper()) for letter in name)
