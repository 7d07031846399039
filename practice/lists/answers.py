"""The cells of a row that say yes or no to something. An unreadable one is taken the safest way."""

from collections.abc import Iterator

from practice.lists import statuses
from practice.lists.cells import yes_or_no
from practice.lists.columns import FIELDS, Header
from practice.lists.rows import Entry
from practice.models import Departure

GRAVEST_FIRST = (Departure.DIED.value, Departure.LEFT.value, "")
_ANSWERS = (
    *("medication_changed", "consent", "uses_portal", "communication_need"),
    *("registered", "died", "left_or_died"),
)


def read_answers(entry: Entry, cells: dict[str, str], header: Header) -> bool:
    """Fill in the facts whose cells are not blank, and say whether any was unreadable."""
    noted = len(entry.notes)
    said = {name: cells[name] for name in _ANSWERS if not statuses.is_blank(cells.get(name, ""))}

    def answer(name: str, if_unread: bool | None, result: str) -> bool | None:
        if (meaning := yes_or_no(name, said[name])) is None:
            entry.notes.append(f"“{FIELDS[name].label}” is neither yes nor no. {result}")
            return if_unread
        return meaning

    if "medication_changed" in said:
        entry.medication_changed = answer("medication_changed", None, "It is taken as blank.")
    if "consent" in said:
        entry.facts["consent"] = answer("consent", None, "That is not consent.")
    if "uses_portal" in said:
        entry.facts["uses_portal"] = answer("uses_portal", True, "It is taken as yes.")
    if need := said.get("communication_need"):
        heading = header.headings[header.positions["communication_need"]]
        entry.facts["need_kind"] = statuses.need_in(need, heading)
    if departures := set(_departures(entry, said, cells["attended"])):
        entry.facts["departure"] = next(each for each in GRAVEST_FIRST if each in departures)
    return len(entry.notes) > noted


def _departures(entry: Entry, said: dict[str, str], status: str) -> Iterator[str]:
    """What each column that speaks of it says. Anything but a no, such as a date, is a yes."""
    died, left, neither = GRAVEST_FIRST
    if statuses.says_died(status):
        entry.notes.append("The status says that the patient has died, and so will HoldFor.")
        yield died
    if "died" in said and yes_or_no("left_or_died", said["died"]) is not False:
        yield died
    if gone := said.get("left_or_died"):
        has_gone = yes_or_no("left_or_died", gone) is not False
        yield died if statuses.says_died(gone) else left if has_gone else neither
    if "registered" in said:
        if (departure := statuses.departure_in(said["registered"])) is None:
            entry.notes.append(
                "The registration status is not one that HoldFor knows. It is taken as left."
            )
        yield left if departure is None else departure
