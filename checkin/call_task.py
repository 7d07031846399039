"""The Call Task: all that one Check-in Call may say, and what it listens for."""

import re
from dataclasses import dataclass
from datetime import date
from functools import lru_cache

from calls.dialogue import Line
from checkin.hearing.answer_words import answer_hints
from references import second_reader
from references.loader import References
from references.red_flags import RedFlagList
from references.script import fill
from references.second_reader import SecondReader
from speech.times.say import WEEKDAYS

_DIGITS = ("oh", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_NUMBER = re.compile(r"\d{3,}(?:[ -]\d+)*")


@dataclass(frozen=True, slots=True)
class Given:
    """The closed set of values. Of her, the call knows the last three alone."""

    practice: str
    urgent_advice: str
    first_name: str
    weekday: str
    medication_changed: bool


@dataclass(frozen=True, slots=True)
class CallTask:
    given: Given
    wordings: dict[str, str]  # filled in, but for {when}; the Safety Line first
    red_flags: RedFlagList
    second_reader: SecondReader | None

    def line(self, name: str, **values: str) -> Line:
        return Line(name.partition(".")[0], fill(self.wordings[name], **values))

    def hints(self, question: str) -> tuple[str, ...]:
        return (
            self.given.first_name.replace(",", ""),
            *answer_hints(question),
            *self.red_flags.hints,
        )


def name_weekday(seen_on: date, today: date) -> str:
    weekday = WEEKDAYS[seen_on.weekday()]
    return f"last {weekday}" if (today - seen_on).days >= 7 else weekday


def spell_numbers(text: str) -> str:
    """A voice reads 111 as a hundred and eleven."""

    def spell(number: re.Match[str]) -> str:
        groups = re.split("[ -]", number[0])
        return ", ".join(" ".join(_DIGITS[int(digit)] for digit in group) for group in groups)

    return _NUMBER.sub(spell, text)


@lru_cache(maxsize=1024)
def build_call_task(references: References, given: Given) -> CallTask:
    weekday = given.weekday
    values = {
        "practice": given.practice,
        "urgent_advice": spell_numbers(given.urgent_advice or "111"),
        "first_name": given.first_name,
        "weekday": weekday,
        "on_weekday": weekday if weekday.startswith("last ") else f"on {weekday}",
    }
    wordings = {name: fill(each.text, **values) for name, each in references.checkin_script.items()}
    return CallTask(given, wordings, references.red_flags, second_reader.installed())
