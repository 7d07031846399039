"""Each line of the two calls, as a patient or a receptionist would hear it."""

from dataclasses import dataclass
from datetime import date, time

from checkin.call_task import CallValues, spoken_values
from practice.models import Practice
from practice.phones import display_phone
from references import guide
from references.editing.wording_checks import turns_round
from references.loader import CALL_TASK, REBOOKING_CALL, RED_FLAGS, References, shipped
from references.script import Script, fill
from speech.patterns.matching import EXAMPLE_NAME
from speech.times.say import say_date_of_birth, say_day, say_time

CALLS = {CALL_TASK: "The Check-in Call", REBOOKING_CALL: "The Rebooking Call"}
FILES = {RED_FLAGS: "Red flags", **CALLS}
_SURNAME = "Sample"
_INVENTED = {
    "surname": _SURNAME,
    "date_of_birth": say_date_of_birth(date(1941, 6, 2)),
    "words": "My knee is still stiff on the stairs",
    "slot": f"{say_day(date(2027, 3, 17))} at {say_time(time(9, 10))}",
    "when": f"today at {say_time(time(14))}",
    "clinician": "the nurse",
    "earliest": say_day(date(2027, 3, 15)),
    "latest": say_day(date(2027, 3, 26)),
}


@dataclass(frozen=True)
class SpokenLine:
    file: str
    name: str
    text: str  # with its placeholders
    heard: str

    @property
    def when(self) -> str:
        return guide.when_said(self.file, self.name)

    @property
    def answers(self) -> dict[str, str]:
        return guide.answers_to(self.file, self.name)

    @property
    def is_own(self) -> bool:
        ours = script_of(shipped(), self.file).get(self.name)
        return ours is None or ours.text != self.text

    @property
    def warning(self) -> str:
        return warning_about(self.file, self.name, self.text) if self.is_own else ""


def warning_about(file: str, name: str, text: str) -> str:
    if not (words := turns_round(file, name, text)):
        return ""
    return (
        f"With “{words}”, the question may be turned round. A “no” will still be taken to mean: "
        f"{guide.answers_to(file, name)['No']}"
    )


def script_of(references: References, file: str) -> Script:
    return references.checkin_script if file == CALL_TASK else references.rebooking_script


def example_values(
    references: References, practice: Practice, urgent_advice: str | None = None
) -> dict[str, str]:
    advice = practice.urgent_advice if urgent_advice is None else urgent_advice
    number = display_phone(practice.public_number) or "its own number"
    given = CallValues(practice.name, advice, EXAMPLE_NAME, "Monday", True, practice_number=number)
    script = references.rebooking_script
    wanted = f"{script['wanted.morning'].text} {script['wanted.days'].text}"
    return spoken_values(given) | _INVENTED | _letters("") | {"wanted": fill(wanted, **_INVENTED)}


def spoken_lines(
    references: References, practice: Practice, urgent_advice: str | None = None
) -> dict[str, list[SpokenLine]]:
    """By the call's title, and within it in the order of the guide."""
    values = example_values(references, practice, urgent_advice)
    return {
        title: sorted(
            (
                SpokenLine(file, name, each.text, fill(each.text, **values | _letters(name)))
                for name, each in script_of(references, file).items()
            ),
            key=lambda line: guide.place_of(line.file, line.name),
        )
        for file, title in CALLS.items()
    }


def _letters(name: str) -> dict[str, str]:
    spelt = EXAMPLE_NAME if name == "spelling.first_name" else _SURNAME
    return {"letters": ", ".join(spelt.upper())}
