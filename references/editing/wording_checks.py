"""What a Practice's own wording may not do. The shipped wording is the measure of each line.

These are surface matches, and err towards refusing. A clinician still signs off what passes.
"""

import json
import re
import unicodedata
from collections.abc import Iterator
from itertools import pairwise

from references.files import shipped_text
from references.script import PLACEHOLDER, Script, parse_script
from speech.errors import AuthoringError

SPARE_WORDS = 30  # beyond the shipped line's own: about twelve seconds of speech

# The result's fields are named for the questions.
_QUESTIONS = json.loads(shipped_text("result-schema.json"))["properties"]
# Any other line of a Check-in Call may be heard by whoever picked up the phone.
_ONCE_SHE_HAS_CONFIRMED = {"good_time", *_QUESTIONS, "closing", "declined"}
_FOR_STRANGERS = {"neutral", "greeting.screening", "fault"}
_ON_A_STOP = {"safety_line", "understood", "goodbye.stopped", "doubt"}
_WEEKDAYS = {"weekday", "on_weekday"}


def _any_of(*choices: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(choices)})\b")


_BIRTH = _any_of(r"birth\w*|born|d ?o ?b|how old|(?:your|what) age")
_NEVER_ASKED = _any_of(
    r"address\w*|post ?codes?|(?:house|flat|door) number",
    r"where you live|do you live|you live (?:in|at|on)",
    r"(?:which|what|your) (?:street|road|town|village)",
    r"(?:n ?h ?s|chi|h (?:and )?c|health\w*|care|hospital|patient) (?:number|no|id)s?",
    r"(?:service|insurance|ten digit|reference) numbers?",
    r"pay\w*|paid|cards?|bank\w*|sort code|account|fees?|charges?|money|pounds?|donat\w+|cheque",
    r"debit|credit|pin|pass ?(?:words?|codes?)|security (?:code|number|question)s?|maiden name",
)
_DISCLOSES = _any_of(
    r"appointments?|visit\w*|consult\w*|attend\w*|saw|seen|seeing",
    r"came (?:in|to)|(?:were|been) (?:in|here|to|with)",
    r"check(?:ing)? ?(?:in|up|on)|follow(?:ing)? ?ups?|medic(?:ations?|ines?)|tablets?|pills?",
    r"prescri\w+|treat\w+|results?|tests?|symptoms?|operation|recover\w*|recent\w*|unwell|ill(?:ness)?",
    r"feeling|getting on|how you are",
    r"(?:mon|tues|wednes|thurs|fri|satur|sun)day|last week|other day",
)
_SOFTENS = _any_of(
    r"probabl\w+|(?:un)?likely|perhaps|maybe|might|may be|could be|sounds?|seems?|expect|doubt",
    r"nothing|no|not|never|\w+n t|just|only|safe|precaution\w*|in case|routine|normal\w*|common",
    r"usual\w*|minor|mild|harmless|serious|fine|ok(?:ay)?|al(?:l )?right|worr\w+|panic|alarm\w*",
    r"calm|relax|rest|rush|hurry|wait|later|tomorrow|when(?:ever)? you|if you (?:like|want|wish)",
)
_OFFERS = _any_of(
    r"book(?:ed)? you|fit you in|(?:will|ll|can|could) (?:see you|be seen)|slots?",
    r"appointments? (?:\w+ )?(?:free|available|booked)|(?:have|got|offer you) an appointment",
)
_PROMISES = _any_of(r"(?:will|ll|shall|going to) (?:\w+ )?(?:ring|call|phone|contact|be in touch)")
_KEYS = re.compile(r"\b(?:press|or) (zero|one|two|three)(?: for (?:the )?(\w+))?|\b(two) for (\w+)")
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
    causes = (*_unspeakable(advice), *_forbidden("safety_line", _plain(advice), ""))
    if re.search("[{}]", advice):
        causes = ("has a curly bracket.",)
    return f"The urgent advice {causes[0]}" if causes else ""


def _causes(name: str, text: str, shipped: Script, to_patient: bool) -> Iterator[str]:
    if name not in shipped:
        yield "is not a line of this call, so it would never be said."
        return
    ours = shipped[name]
    if text == ours.text:
        return
    yield from _unspeakable(text)
    own_words = text
    for sentence in ours.fixed:
        if sentence not in text:
            yield f"drops the fixed words “{sentence}”"
        own_words = own_words.replace(sentence, " | ", 1)
    yield from _placeholder_causes(name, text, ours.text, to_patient)
    if numerals := re.search(r"\d{3,}", text):
        yield f"has “{numerals[0]}”, which would be read as one number. Write each digit as a word."
    if (length := len(text.split())) > (most := len(ours.text.split()) + SPARE_WORDS):
        yield f"is too long to speak: {length} words, where {most} is the most."
    if "?" in ours.text and "?" not in text:
        yield "no longer asks a question, but the call waits for an answer to it."
    if _ENDS_WITH_HER_NAME.search(ours.text) and not _ENDS_WITH_HER_NAME.search(text):
        yield "must end with the patient's name, {first_name}."

    said, said_by_us = _plain(own_words), ours.text
    for sentence in ours.fixed:
        said_by_us = said_by_us.replace(sentence, " | ")
    if to_patient:
        yield from _forbidden(name, said, _plain(said_by_us))
        if _KEYS.findall(said) != _KEYS.findall(_plain(said_by_us)):
            yield "changes which key to press. The keys themselves cannot be changed."
    elif found := _NEVER_ASKED.search(said):
        yield f"speaks of “{found[0]}”, which HoldFor never asks for or gives."


def _placeholder_causes(name: str, text: str, ours: str, to_patient: bool) -> Iterator[str]:
    needed, used = set(PLACEHOLDER.findall(ours)), set(PLACEHOLDER.findall(text))
    allowed = needed | {"practice"}
    if to_patient:
        allowed |= {"urgent_advice"} | (set() if name in _FOR_STRANGERS else {"first_name"})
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


def _forbidden(name: str, said: str, said_by_us: str) -> Iterator[str]:
    never_ask = "The Never-Ask Rule forbids a date of birth, address, NHS number or payment."
    rules = [
        (_BIRTH, never_ask),
        (_NEVER_ASKED, never_ask),
        (_OFFERS, "The call never offers an appointment, or says when the patient will be seen."),
        (_PROMISES, "A call is promised only by the fixed words, once the Promise is stored."),
    ]
    if not _is_confirmed(name):
        why = "Someone else may hear this line, so it must not tell of the appointment."
        rules.append((_DISCLOSES, why))
    if name in _ON_A_STOP:
        rules.append((_SOFTENS, "What is said on a stop must not soften it or guess at a cause."))
    for pattern, why in rules:
        ours = pattern.findall(said_by_us)
        theirs = pattern.findall(said)
        if new := [words for words in theirs if theirs.count(words) > ours.count(words)]:
            yield f"says “{new[0].replace('n t', 'n’t')}”. {why}"


def _is_confirmed(name: str) -> bool:
    return name.partition(".")[0] in _ONCE_SHE_HAS_CONFIRMED


def _unspeakable(text: str) -> Iterator[str]:
    if odd := next((each for each in text if unicodedata.category(each)[0] == "C"), None):
        yield f"has a hidden character (U+{ord(odd):04X}). Type the line again."


def _plain(text: str) -> str:
    """Small letters, with one space for any punctuation, as it would sound."""
    text = unicodedata.normalize("NFKC", PLACEHOLDER.sub("|", text)).casefold()
    return re.sub(r"[^\w|]+", " ", text.replace("£", " pounds "))
