"""Why a draft cannot be used, and what in it a clinician must sign off."""

from collections.abc import Iterator, Mapping

from references.context_rules import CONTEXT_RULES
from references.editing.changed_patterns import class_lines, classes_used, rule_notes
from references.editing.wording_checks import wording_faults
from references.language import normalise
from references.loader import CALL_TASK, RED_FLAGS, References, compile_red_flags
from references.red_flags import RedFlagList
from speech.errors import AuthoringError
from speech.patterns.matching import EXAMPLE_NAME, HARMLESS
from speech.patterns.outline import Outline

LONGEST_FILE = 300_000
LONGEST_GROUP_NAME = 60  # a flag stores it
_RESERVED_GROUPS = ("died", "doubt", "doubt_confirmed")
_PLAIN_ANSWERS = (
    *("Yes", "No", "Yes, speaking", "No, thank you", "Better", "About the same", "Worse"),
    *("Mornings", "Afternoons", "Fine, thanks", "Alright", "Okay", "Very well", "Good", "Not bad"),
    *("Yes, please", "No, nothing", "Not really", "Lovely", "Hello", "Pardon", "Goodbye"),
)
# More words here mean fewer Safety Lines: news of a death gets none.
_QUIETENING = (HARMLESS, CONTEXT_RULES, "Deaths")


class DraftRefused(Exception):
    def __init__(self, faults: list[AuthoringError]) -> None:
        super().__init__(str(faults[0]))
        self.faults = faults


def faults_in(name: str, text: str, shipped: Mapping[str, str]) -> list[AuthoringError]:
    if len(text) > LONGEST_FILE:
        return [AuthoringError(None, f"The text is longer than {LONGEST_FILE:,} characters.")]
    if name != RED_FLAGS:
        return wording_faults(text, shipped[name], to_patient=name == CALL_TASK)
    try:
        red_flags = compile_red_flags(text)
    except AuthoringError as fault:
        return [fault]
    return [*_unusable_lines(red_flags), *red_flags.failing_examples()]


def _unusable_lines(red_flags: RedFlagList) -> Iterator[AuthoringError]:
    flagged = {group.name for group in red_flags.groups}
    for heading in red_flags.outline.headings:
        name = heading.name
        if name in flagged and (len(name) > LONGEST_GROUP_NAME or name in _RESERVED_GROUPS):
            cause = f"Give this group another name, of up to {LONGEST_GROUP_NAME} letters."
            yield AuthoringError(heading.line_number, cause)
    stopping = {
        match.line_number: answer
        for answer in reversed(_PLAIN_ANSWERS)
        for match in red_flags.read(normalise(answer, EXAMPLE_NAME)).everything
    }
    for number, answer in sorted(stopping.items()):
        cause = f"This matches the plain answer “{answer}”, so it would stop ordinary calls."
        yield AuthoringError(number, cause)


def why_sign_off(in_use: References, draft: References) -> list[str]:
    """Nothing, if the draft can only stop more calls than before and says the same words."""
    reasons = list(_taken_away(in_use.red_flags.outline, draft.red_flags.outline))
    for call, old, new in (
        ("Check-in Call", in_use.checkin_script, draft.checkin_script),
        ("Rebooking Call", in_use.rebooking_script, draft.rebooking_script),
    ):
        if any(name not in old or old[name].text != new[name].text for name in new):
            reasons.append(f"It changes what is said in the {call}.")
    return reasons


def _taken_away(old: Outline, new: Outline) -> Iterator[str]:
    had = {(line.section, line.text) for line in old.patterns}
    has = {(line.section, line.text) for line in new.patterns}
    for section, text in sorted(had - has):
        if section != HARMLESS:
            yield f"It drops or rewords this, under “{section}”: {text}"
    for section, text in sorted(has - had):
        if section in _QUIETENING:
            yield f"It adds this under “{section}”, which can silence an alarm: {text}"

    exceptions = _classes_that_quieten(new)
    for name, text in sorted(class_lines(old) - class_lines(new)):
        yield f"It drops or rewords this line of the word class {name}: {text}"
    for name, text in sorted(class_lines(new) - class_lines(old)):
        if name in exceptions and name in old.classes:
            yield f"It adds to {name}, which is also used to make exceptions: {text}"
    for name, note in sorted(rule_notes(old) ^ rule_notes(new)):
        yield f"It adds or drops this under “{name}”: {note}"
    for note in sorted(_hint_lines(old) - _hint_lines(new)):
        yield f"It drops or rewords this hint to the speech recogniser: {note}"


def _hint_lines(outline: Outline) -> set[str]:
    notes = (note for heading in outline.headings for note in heading.notes)
    return {note for note in notes if note.startswith("Listen for:")}


def _classes_that_quieten(outline: Outline) -> set[str]:
    """Those named after an "unless" or in a quietening section, and those they are made from."""
    texts = [line.text for line in outline.patterns] + [text for _, text in class_lines(outline)]
    waiting = [text.partition("unless")[2] for text in texts]
    waiting += [line.text for line in outline.patterns if line.section in _QUIETENING]
    return classes_used(waiting, outline)
