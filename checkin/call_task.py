"""The Call Task: all that one Check-in Call may say, and what it listens for."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import date
from functools import lru_cache

from calls.dialogue import Line
from checkin.hearing.answer_words import answer_hints
from references import second_reader
from references.loader import References, shipped
from references.red_flags import RedFlagList
from references.script import Script, Wording, fill
from references.second_reader import SecondReader
from speech.phone_numbers import spell_numbers
from speech.times.say import WEEKDAYS


@dataclass(frozen=True, slots=True)
class CallValues:
    """The closed set of values. Of her, the call knows a name, a weekday and two yes-or-nos."""

    practice: str
    urgent_advice: str
    first_name: str
    weekday: str
    medication_changed: bool
    slow: bool = False
    practice_number: str = ""  # as it is written


@dataclass(frozen=True, slots=True)
class CallTask:
    given: CallValues
    wordings: dict[str, str]  # filled in, but for {when}; the Safety Line first
    red_flags: RedFlagList
    second_reader: SecondReader | None
    # Each wording again, as what she must hear and the rest. Either may be empty.
    halves: dict[str, tuple[str, str]] = field(default_factory=dict)
    # The Practice's own wordings of each line, unfilled, so that an echo of one is no answer.
    reworded: dict[str, tuple[str, ...]] = field(default_factory=dict)

    def line(self, name: str, **values: str) -> Line:
        return Line(name.partition(".")[0], fill(self.wordings[name], **values))

    def parts(self, name: str, **values: str) -> tuple[Line, ...]:
        """The line, split so that only what she must hear is said with nothing listening."""
        return tuple(
            Line(name.partition(".")[0], fill(text, **values), uninterruptible=must_be_heard)
            for text, must_be_heard in zip(self.halves[name], (True, False), strict=True)
            if text
        )

    def hints(self, question: str) -> tuple[str, ...]:
        return (
            self.given.first_name.replace(",", ""),
            *answer_hints(question),
            *self.red_flags.hints,
        )


def name_weekday(seen_on: date, today: date) -> str:
    weekday = WEEKDAYS[seen_on.weekday()]
    return f"last {weekday}" if (today - seen_on).days >= 7 else weekday


def spoken_values(given: CallValues) -> dict[str, str]:
    weekday = given.weekday
    return {
        "practice": given.practice,
        "practice_number": spell_numbers(given.practice_number),
        "urgent_advice": spell_numbers(given.urgent_advice or "111"),
        "first_name": given.first_name,
        "weekday": weekday,
        "on_weekday": weekday if weekday.startswith("last ") else f"on {weekday}",
    }


@lru_cache(maxsize=1024)
def build_call_task(references: References, given: CallValues) -> CallTask:
    script, values = references.checkin_script, spoken_values(given)
    wordings = {name: fill(each.text, **values) for name, each in script.items()}
    halves = {}
    for name, each in script.items():
        at = _end_of_promises(name, each)
        halves[name] = fill(each.text[:at], **values), fill(each.text[at:].lstrip(), **values)
    reader = second_reader.installed()
    return CallTask(given, wordings, references.red_flags, reader, halves, _reworded(script))


def _reworded(script: Script) -> dict[str, tuple[str, ...]]:
    ours, found = shipped().checkin_script, defaultdict[str, tuple[str, ...]](tuple)
    for name, each in script.items():
        if each.text != ours.get(name, each).text:
            found[name.partition(".")[0]] += (each.text,)
    return dict(found)


def _end_of_promises(name: str, wording: Wording) -> int:
    """Where its last fixed statement ends. An edit keeps the words, but may lose the bold."""
    text = wording.text
    fixed = wording.fixed + shipped().checkin_script.get(name, wording).fixed
    statements = (each for each in fixed if each in text and not each.endswith("?"))
    return max((text.index(each) + len(each) for each in statements), default=0)
