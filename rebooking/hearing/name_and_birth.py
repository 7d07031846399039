"""Reception says the patient's name or date of birth back. Neither is about a slot."""

import re
from datetime import date

from rebooking.brief import Brief
from references.language import normalise
from speech.times.say import say_day

_NAME_CHECK = frozenset(
    normalise("is was it that this for did you say sorry so mr mrs miss ms").words
)


def only_checks_name(text: str, brief: Brief) -> bool:
    """As in "Edith Marsh, was it?", but not "Is Mrs Marsh diabetic?"."""
    words = set(normalise(text).words)
    name = set(normalise(f"{brief.first_name} {brief.surname}").words)
    return bool(words & name) and words <= name | _NAME_CHECK


def asks_which(text: str, brief: Brief) -> bool:
    """As in "Which Mrs Marsh?" or "I've two Edith Marshes": the date of birth tells them apart."""
    name = f"(?:{_plain(brief.first_name)}|{_plain(brief.surname)})(?:e?s)?"
    several = "which|two|three|several|few|couple of|more than one"
    return bool(re.search(rf"\b(?:{several}) (?:(?:mrs?|miss|ms) )?{name}\b", _plain(text)))


def without_name(text: str, brief: Brief) -> str:
    """ "It's free for Mrs Marsh" gives "It's free for her"."""
    name = "|".join(map(re.escape, (brief.first_name, brief.surname)))
    return re.sub(
        rf"\b(?:(?:mrs?|miss|ms)\.? )?(?:{name})(?: (?:{name}))?\b", "her", text, flags=re.I
    )


def echoes_birth(text: str, born: date, *, just_given: bool) -> bool:
    """The year is enough; straight after it was given, so is any part of the date."""
    echoes = [str(born.year)]
    if just_given:
        echoes += [f"{born:%y}", _day_and_month(born)]
    return any(f" {_plain(echo)} " in f" {_plain(text)} " for echo in echoes)


def without_birth(text: str, born: date) -> str:
    """The text, less the whole date of birth wherever it is said."""
    day, month = r"(?:twenty |thirty )?\w+", _plain(_day_and_month(born)).split(" of ")[1]
    year = f"{born.year}|(?:nineteen )?{_plain(f'{born:%y}')}"
    speech = normalise(text)
    plain = " ".join(speech.words)
    kept, start, word, counted = [], 0, 0, 0
    for found in re.finditer(rf"\b{day} (?:of )?{month} (?:{year})\b", plain):
        word += plain.count(" ", counted, found.start())
        counted = found.start()
        kept.append(text[start : speech.spans[word][0]])
        start = speech.spans[word + found.group().count(" ")][1]
    return "".join([*kept, text[start:]])


def _day_and_month(day: date) -> str:
    return say_day(day).partition(" the ")[2]


def _plain(text: str) -> str:
    return " ".join(normalise(text).words)
