"""Her facts in words, each with where it came from."""

from datetime import date
from typing import Any, NamedTuple

from board.templatetags.uk import uk_date, uk_when
from practice.facts import LABELS, History, Said
from practice.models import Departure, Need, Patient, Statement
from practice.phones import display_phone

_SOURCES: dict[str, str] = {
    Statement.Source.LIST: "A list",
    Statement.Source.STAFF: "A member of staff",
    Statement.Source.PATIENT: "The patient, during a call",
    Statement.Source.DELETED_RECORD: "An earlier record",
}
_WORDS: dict[str, dict[Any, Any]] = {
    "consent": {True: "Given", False: "Not given", None: "Not recorded"},
    "uses_portal": {True: "Yes", False: "No", None: "Not recorded"},
    "need_kind": dict(Need.choices) | {"": "None"},
    "departure": dict(Departure.choices) | {"": "Registered"},
}


class Detail(NamedTuple):
    label: str
    value: str
    form: str
    source: str


def in_words(name: str, value: Any) -> str:
    if name in _WORDS:
        return str(_WORDS[name][value])
    if name in ("opted_out_at", "slower_and_louder"):
        return "Yes" if value else "No"
    if name == "date_of_birth":
        return uk_date(date.fromisoformat(str(value)))
    return (display_phone(value) if name.endswith("phone") else value) or "None"


def who_said(said: Said) -> str:
    return said.staff_name or _SOURCES[said.source]


def what_changed(said: Said) -> str:
    changes = (
        (name, in_words(name, old), in_words(name, said.facts[name]))
        for name, old in said.replaced.items()
    )
    return " ".join(
        f"{LABELS[name].capitalize()}: {new}" + ("." if old in (new, "None") else f" (was: {old}).")
        for name, old, new in changes
    )


def details(patient: Patient, history: History) -> list[Detail]:
    def detail(label: str, form: str, *names: str, value: str = "") -> Detail:
        sources = filter(None, map(history.source_of, names))
        latest = max(sources, key=history.index, default=None)
        source = f"{who_said(latest)}, {uk_when(latest.at)}" if latest else ""
        return Detail(label, value or in_words(names[0], getattr(patient, names[0])), form, source)

    number = display_phone(patient.contact_phone).replace(" ", "\N{NO-BREAK SPACE}")
    contact = ", ".join(filter(None, [patient.contact_name, number]))
    return [
        detail("Name", "identity", "first_name", "surname", value=patient.full_name),
        detail("Date of birth", "identity", "date_of_birth"),
        detail("Phone", "phone", "phone"),
        detail("Consent", "consent", "consent"),
        detail("Opted out", "opt-out", "opted_out_at"),
        detail("Uses the portal", "portal", "uses_portal"),
        detail("Communication need", "need", "need_kind", "need_note", value=patient.need),
        detail("Carer or other contact", "contact", "contact_name", "contact_phone", value=contact),
        detail("Preferred name", "speaking", "preferred_name"),
        detail("Slower and louder", "speaking", "slower_and_louder"),
        detail("Died or left", "departure", "departure", value="" if patient.departure else "No"),
    ]
