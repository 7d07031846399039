"""What a Practice's own wording may not do. The shipped wording is the measure of each line.

The words are in `word-checks.md`. A clinician still signs off what passes.
"""

import json
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise

from references import guide
from references.files import shipped_text
from references.language import normalise, shipped_patterns
from references.script import PLACEHOLDER, Script, parse_script
from speech.errors import AuthoringError

Found = dict[str, list[str]]

SPARE_WORDS = 30  # beyond the shipped line's own: about twelve seconds of speech

# The result's fields are named for the questions.
_QUESTIONS = json.loads(shipped_text("result-schema.json"))["properties"]
# Any other line of a Check-in Call may be heard by whoever picked up the phone.
_ONCE_SHE_HAS_CONFIRMED = {"good_time", *_QUESTIONS, "closing", "declined"}
_FOR_STRANGERS = {"neutral", "neutral.message", "neutral.goodbye", "greeting.screening", "fault"}
_ON_A_STOP = {"safety_line", "understood", "goodbye.stopped", "doubt"}
_WEEKDAYS = {"weekday", "on_weekday"}
_YES_IS_TROUBLE = {"worry", "doubt"}
_QUESTION = re.compile(r"[^.!?]*\?")
# "Bank Street" asks for no payment, and "Clapham Common Surgery" softens nothing.
_PLACE_NAME = re.compile(
    r"(?i)\w+ (?=(?:street|road|lane|house|hill|top|park|view|farm|green|bay|valley|square"
    r"|surgery|practice|medical|health|centre|clinic|group)\b)"
)
_ENDS_WITH_HER_NAME = re.compile(r"\{first_name\}[.!]?$")


def wording_faults(text: str, shipped_text: str, *, to_patient: bool) -> list[AuthoringError]:
    try:
        script = parse_script(text)
    except AuthoringError as fault:
        return [fault]
    shipped = parse_script(shipped_text)
    faults = [
        AuthoringError(None, f"The call needs the line “### {name}”. Put it back.")
        for name in shipped
        if name not in script
    ]
    for number, (above, line) in enumerate(pairwise(text.splitlines()), 2):
        if above.startswith(">") and line and not line.startswith((">", "#")):
            cause = "These words would not be spoken. Start the line with “>”."
            faults.append(AuthoringError(number, cause))
    for name, wording in script.items():
        causes = _causes(name, wording.text, shipped, to_patient)
        faults += [AuthoringError(wording.line_number, f"“{name}” {cause}") for cause in causes]
    return sorted(faults, key=lambda fault: fault.line_number or 0)


def urgent_advice_fault(advice: str) -> str:
    """It is spoken inside the Safety Line, and perhaps to someone who is not the patient."""
    causes = (*_unspeakable(advice), *_forbidden("safety_line", _found(advice), _found("")))
    if re.search("[{}]", advice):
        causes = ("has a curly bracket.",)
    return f"The urgent advice {causes[0]}" if causes else ""


def practice_name_fault(name: str) -> str:
    """It is spoken in the greeting and the Safety Line, and left on voicemail."""
    if mark := re.search("[{}?]", name):
        return f"The name cannot have “{mark[0]}” in it."
    said = _found(_PLACE_NAME.sub("", name))
    causes = (*_unspeakable(name), *_numerals(name), *_forbidden("safety_line", said, _found("")))
    return f"HoldFor says the name on every call, and this one {causes[0]}" if causes else ""


def line_faults(name: str, text: str, shipped: Script, *, to_patient: bool) -> list[str]:
    return list(_causes(name, text, shipped, to_patient))


def turns_round(file: str, name: str, text: str) -> str:
    """Words that may make a patient answer "no" where the shipped question gets "yes"."""
    if "No" not in guide.answers_to(file, name):
        return ""
    heading = "hopes for yes" if name.partition(".")[0] in _YES_IS_TROUBLE else "hopes for no"
    theirs, ours = (
        Counter(_found(" ".join(_QUESTION.findall(each)))[heading])
        for each in (text, parse_script(shipped_text(file))[name].text)
    )
    return next(iter(theirs - ours), "")


def _causes(name: str, text: str, shipped: Script, to_patient: bool) -> Iterator[str]:
    if name not in shipped:
        yield "is not a line of this call, so it would never be said."
        return
    ours = shipped[name]
    if text == ours.text:
        return
    yield from _unspeakable(text)
    yield from (f"drops the fixed words “{each}”" for each in ours.fixed if each not in text)
    yield from _placeholder_causes(name, text, ours.text, to_patient)
    yield from _numerals(text)
    if (length := len(text.split())) > (most := len(ours.text.split()) + SPARE_WORDS):
        yield f"is too long to speak: {length} words, where {most} is the most."
    if "?" in ours.text and "?" not in text:
        yield "no longer asks a question, but the call waits for an answer to it."
    if _ENDS_WITH_HER_NAME.search(ours.text) and not _ENDS_WITH_HER_NAME.search(text):
        yield "must end with the patient's name, {first_name}."

    said, said_by_us = _found(text, ours.fixed), _found(ours.text, ours.fixed)
    if to_patient:
        yield from _forbidden(name, said, said_by_us)
        if said["key"] != said_by_us["key"]:
            yield "changes which key to press. The keys themselves cannot be changed."
    elif found := said["never asked"]:
        yield f"speaks of “{found[0]}”, which HoldFor never asks for or gives."


def _placeholder_causes(name: str, text: str, ours: str, to_patient: bool) -> Iterator[str]:
    needed, used = set(PLACEHOLDER.findall(ours)), set(PLACEHOLDER.findall(text))
    allowed = needed | {"practice"}
    if to_patient:
        allowed |= {"urgent_advice", "practice_number"} | (
            set() if name in _FOR_STRANGERS else {"first_name"}
        )
        allowed |= _WEEKDAYS if _is_confirmed(name) else set()
    elif name.startswith("wanted."):
        allowed = needed
    may_use = ", ".join(f"{{{each}}}" for each in sorted(allowed)) or "none"
    for each in sorted(used - allowed):
        yield f"cannot use {{{each}}}. It may use: {may_use}."
    for each in sorted(needed - used - (_WEEKDAYS if used & _WEEKDAYS else set())):
        yield f"must keep {{{each}}}."
    if re.search("[{}]", PLACEHOLDER.sub("", text)):
        yield f"has a curly bracket that is not part of a value. It may use: {may_use}."


def _forbidden(name: str, said: Found, said_by_us: Found) -> Iterator[str]:
    never_ask = "The Never-Ask Rule forbids a date of birth, address, NHS number or payment."
    rules = [
        ("birth", never_ask),
        ("never asked", never_ask),
        ("offers", "The call never offers an appointment, or says when the patient will be seen."),
        ("promises", "A call is promised only by the fixed words, once the Promise is stored."),
    ]
    if not _is_confirmed(name):
        why = "Someone else may hear this line, so it must not tell of the appointment."
        rules.append(("discloses", why))
    if name in _ON_A_STOP:
        rules.append(("softens", "What is said on a stop must not soften it or guess at a cause."))
    for heading, why in rules:
        if new := Counter(said[heading]) - Counter(said_by_us[heading]):
            yield f"says “{next(iter(new))}”. {why}"


def _is_confirmed(name: str) -> bool:
    return name.partition(".")[0] in _ONCE_SHE_HAS_CONFIRMED


def _numerals(text: str) -> Iterator[str]:
    if numerals := re.search(r"\d{3,}", text):
        yield f"has “{numerals[0]}”, which would be read as one number. Write each digit as a word."


def _unspeakable(text: str) -> Iterator[str]:
    if odd := next((each for each in text if unicodedata.category(each)[0] == "C"), None):
        yield f"has a hidden character (U+{ord(odd):04X}). Type the line again."


def _found(text: str, fixed: Iterable[str] = ()) -> Found:
    """What `word-checks.md` finds outside the fixed sentences, by heading."""
    for sentence in fixed:
        text = text.replace(sentence, " blank ", 1)
    text = unicodedata.normalize("NFKC", PLACEHOLDER.sub("blank", text))
    speech = normalise(text.replace("£", " pounds "))
    found = defaultdict(list)
    for match in shipped_patterns("word-checks.md").find(speech):
        found[match.group].append(" ".join(speech.words[at] for at in match.word_range))
    return found
