"""Which column holds what."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from practice.lists.limits import ListRefused

# A choice for a field: leave it unread, whatever the headings suggest.
NOT_IN_FILE = ""
Chosen = Mapping[str, str]


@dataclass(frozen=True)
class Field:
    label: str
    # Matched against a whole heading in lower case, letters and digits only. Best first.
    spellings: tuple[str, ...]


_NUMBER = "(?:number|num|no|nr)?"
_PHONE = f"(?:tele?phone|phone|tel|telecom){_NUMBER}"
_CALL = "(?:followup|checkin)?(?:tele?phone|phone)?(?:calls?|followups?|checkins?)"
_APPOINTMENT = "(?:appointment|appt|app|slot)"
_ANY_PHONE = (f"preferred(?:contact)?(?:{_PHONE}|number)", f"(?:main|primary|contact)?{_PHONE}")
_FIRST_NAMES = (
    *("firstnames?", "callingname"),
    *("(?:fore|given|christian)names?", "preferredname|knownas"),
)

FIELDS = {
    "patient_ref": Field(
        "NHS number",
        ("ref", f"(?:nhs|chi|nhschi|hc|handc|hcn|healthandcare|healthcare){_NUMBER}"),
    ),
    "first_name": Field("First name", _FIRST_NAMES),
    "other_first_name": Field("First name, if that is blank", _FIRST_NAMES),
    "surname": Field("Surname", ("surname|familyname|lastname",)),
    "full_name": Field("Full name", ("fullname", "name|patient")),
    "date_of_birth": Field("Date of birth", ("dateofbirth|dob|birthdate|born",)),
    "phone": Field(
        "Mobile or main phone",
        (
            f"(?:mobile|mob)(?:{_PHONE}|{_NUMBER})|{_PHONE}mobile",
            *_ANY_PHONE,
            "contact(?:number|no)",
        ),
    ),
    "home_phone": Field(
        "Home phone", (f"(?:home|landline)(?:{_PHONE}|{_NUMBER})|{_PHONE}home", *_ANY_PHONE)
    ),
    "seen_on": Field(
        "Appointment date",
        (
            "seenon|dateseen|seendate",
            f"{_APPOINTMENT}(?:start)?date(?:(?:and)?time)?|dateof{_APPOINTMENT}",
            "(?:consultation|visit|attendance|session)date|dateof(?:consultation|visit)",
            "date(?:(?:and)?time)?",
        ),
    ),
    "attended": Field(
        "Attended, or status",
        (
            "attended",
            f"(?:current)?{_APPOINTMENT}status|attendance(?:status)?",
            "(?:current)?status",
        ),
    ),
    "medication_changed": Field(
        "Medication changed",
        ("(?:medications?|medicines?|meds?)change[ds]?|changeof(?:medication|meds)",),
    ),
    "clinician": Field(
        "Clinician",
        (
            "clinician(?:name)?|seenby|sessionholders?(?:fullname|name)?",
            f"practitioner|staff(?:member|name)?|{_APPOINTMENT}with|gp|doctor",
        ),
    ),
    "slot_type": Field(
        "Slot type", (f"(?:current)?{_APPOINTMENT}type", "(?:consultation|rota|session)type")
    ),
    "consent": Field(
        "Consent to be rung",
        (
            f"{_CALL}consent(?:given)?|consent(?:s|ed|given)?(?:to|for)?a?(?:{_CALL}|ring|berung)",
            "consent(?:ed|given)?",
        ),
    ),
    "uses_portal": Field("Uses the portal", ("(?:uses)?(?:the)?(?:online)?portal(?:user)?",)),
    "communication_need": Field(
        "Communication need",
        ("(?:communications?|comms)needs?", "interpreter(?:needed|required)|needsinterpreter"),
    ),
    "registered": Field(
        "Still registered", ("(?:still|currently)?registered|reg(?:istration)?status",)
    ),
    "died": Field("Died", ("(?:is|has)?(?:deceased|died|dead)|dateofdeath|deathdate|dod",)),
    "left_or_died": Field("Left", ("leftordied|deducted|deductiondate|dateofdeduction",)),
}

_PATTERNS = {
    name: [re.compile(f"(?:patients?(?:details)?)?(?:{each})") for each in field.spellings]
    for name, field in FIELDS.items()
}
# Each need is met by any one of its fields.
_NEEDS = (
    ("patient_ref",),
    ("first_name", "full_name"),
    ("surname", "full_name"),
    ("date_of_birth",),
    ("phone", "home_phone"),
    ("seen_on",),
    ("attended",),
)
_HINT = re.compile(r"\(?\b(?:y(?:es)?/no?|dd/mm/y+)\b\)?")
_NOT_LETTER_OR_DIGIT = re.compile(r"[\W_]")
_REPEAT = re.compile(r" \(\d+\)$")
_LONGEST_HEADING = 100


@dataclass(frozen=True)
class Header:
    # One for each column. A repeated heading is numbered, so that it can be chosen.
    headings: tuple[str, ...]
    positions: dict[str, int]
    # Fields whose heading stands over more than one column.
    ambiguous: tuple[str, ...]

    @property
    def named(self) -> tuple[str, ...]:
        return tuple(heading for heading in self.headings if heading)

    @property
    def columns(self) -> dict[str, str]:
        return {name: self.headings[at] for name, at in self.positions.items()}

    @property
    def missing(self) -> list[str]:
        return [need[0] for need in _NEEDS if self.positions.keys().isdisjoint(need)]

    def positions_of(self, wanted: Sequence[str]) -> list[int]:
        """A repeated heading is found each time."""
        keys = set(map(_key, wanted))
        unnumbered = (_REPEAT.sub("", heading) for heading in self.headings)
        return [
            at
            for at, spellings in enumerate(zip(self.headings, unnumbered, strict=True))
            if spellings[0] and not keys.isdisjoint(map(_key, spellings))
        ]

    def check(self) -> None:
        if self.missing:
            cause = f"No column was found for: {_labels(self.missing)}. Choose one, or add it."
        elif self.ambiguous:
            cause = f"Two columns have the heading for: {_labels(self.ambiguous)}. Choose one."
        else:
            return
        raise ListRefused(cause, self.named, self.columns)


def read_header(cells: Sequence[str], chosen: Chosen) -> Header:
    """Take a row as the headings. A choice comes first, unless its heading is not there."""
    written = [" ".join(cell[:_LONGEST_HEADING].split()) for cell in cells]
    keys = [_key(heading) for heading in written]
    headings = _numbered(written, keys)
    by_key = {_key(heading): at for at, heading in enumerate(headings) if heading}
    positions = {
        name: by_key[_key(heading)]
        for name, heading in chosen.items()
        if name in FIELDS and heading != NOT_IN_FILE and _key(heading) in by_key
    }
    # A full name that was chosen is wanted in place of the parts.
    settled = {"first_name", "other_first_name", "surname"} if "full_name" in positions else set()
    settled |= {name for name, heading in chosen.items() if heading == NOT_IN_FILE}
    ambiguous = []
    for name, patterns in _PATTERNS.items():
        if name in positions or name in settled:
            continue
        if name == "full_name" and {"first_name", "surname"} <= positions.keys():
            continue
        if name == "other_first_name" and "first_name" not in positions:
            continue
        free = [(at, key) for at, key in enumerate(keys) if key and at not in positions.values()]
        matches = (at for pattern in patterns for at, key in free if pattern.fullmatch(key))
        if (found := next(matches, None)) is not None:
            positions[name] = found
            if keys.count(keys[found]) > 1:
                ambiguous.append(name)
    in_order = {name: positions[name] for name in FIELDS if name in positions}
    return Header(headings, in_order, tuple(ambiguous))


def has_heading(headings: Sequence[str], wanted: str) -> bool:
    return _key(wanted) in map(_key, headings)


def _key(heading: str) -> str:
    return _NOT_LETTER_OR_DIGIT.sub("", _HINT.sub("", heading.casefold()))


def _numbered(written: list[str], keys: list[str]) -> tuple[str, ...]:
    seen: Counter[str] = Counter()
    headings = []
    for heading, key in zip(written, keys, strict=True):
        seen[key] += 1
        headings.append(f"{heading} ({seen[key]})" if key and seen[key] > 1 else heading)
    return tuple(headings)


def _labels(names: Sequence[str]) -> str:
    return "; ".join(FIELDS[name].label for name in names)
