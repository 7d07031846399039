"""Where each fact about a patient came from, and when a list may change it."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date, datetime
from typing import Any, NamedTuple

from practice.models import Departure, Statement

# By the name of a Patient's field.
Facts = dict[str, Any]
# Lists in order: by their latest appointment, then by when each was first imported.
ListDate = tuple[date, int]

LABELS = {
    "first_name": "first name",
    "surname": "surname",
    "date_of_birth": "date of birth",
    "phone": "phone number",
    "consent": "consent",
    "uses_portal": "portal use",
    "need_kind": "communication need",
    "departure": "registration",
    "opted_out_at": "opt-out",
    "need_note": "note on the need",
    "preferred_name": "preferred name",
    "slower_and_louder": "slower and louder speech",
    "contact_name": "carer or other contact",
    "contact_phone": "contact's number",
}
# Once a person has recorded that one of these stops her calls, no list changes it.
_ONLY_A_PERSON_UNDOES = ("consent", "need_kind", "departure")
# Stands for what a list gave, where that was overwritten before histories were kept.
NOT_KEPT = "?"


def stops_calls(name: str, value: object) -> bool:
    if name == "consent":
        return not value
    return bool(value) and name in ("uses_portal", "need_kind", "departure", "opted_out_at")


def stops_in(facts: Facts) -> Facts:
    return {name: value for name, value in facts.items() if stops_calls(name, value)}


class Said(NamedTuple):
    """A Statement, as much of it as the rules and the pages need."""

    at: datetime
    source: str
    staff_name: str | None
    list_day: date
    list_id: int
    facts: Facts
    replaced: Facts
    audit_id: int | None

    @property
    def is_a_lists(self) -> bool:
        return self.source == Statement.Source.LIST


class History(list[Said]):
    """All that has been said about one patient, in the order in which it came."""

    def source_of(self, name: str) -> Said | None:
        setters = [said for said in self if name in said.replaced]
        return setters[-1] if setters else next((s for s in self if name in s.facts), None)

    def from_a_person(self, name: str) -> Said | None:
        source = self.source_of(name)
        return source if source and not source.is_a_lists else None

    def listed(self, name: str) -> list[Any]:
        return [said.facts[name] for said in self if said.is_a_lists and name in said.facts]

    def not_yet_said(self, facts: Facts, list_id: int) -> Facts:
        """So that importing a list again changes nothing."""
        heard = {name for said in self if said.list_id == list_id for name in said.facts}
        return {name: value for name, value in facts.items() if name not in heard}

    def is_newest(self, name: str, dated: ListDate) -> bool:
        lists = (said for said in self if said.is_a_lists and name in said.facts)
        return all((said.list_day, said.list_id) <= dated for said in lists)

    def gives_way(self, name: str, current: object, listed: object, dated: ListDate) -> bool:
        """Whether her `current` value is replaced by another, which a list gives."""
        if name == "departure" and current == Departure.DIED:
            return False
        before, is_a_persons = self.listed(name), self.from_a_person(name)
        was_stopped = stops_calls(name, current) and current is not None
        has_died = name == "departure" and listed == Departure.DIED
        if has_died or (stops_calls(name, listed) and not was_stopped):
            # From a list of any date, unless it only repeats what a person has since put right.
            return not (is_a_persons and before[-1:] == [listed])
        if is_a_persons and (
            (was_stopped and name in _ONLY_A_PERSON_UNDOES)
            or listed in before
            or before == [NOT_KEPT]
        ):
            return False
        return self.is_newest(name, dated)


def histories(patient_ids: Iterable[int]) -> dict[int, History]:
    found: dict[int, History] = defaultdict(History)
    statements = Statement.objects.filter(patient__in=patient_ids).order_by("pk")
    for patient_id, *said in statements.values_list(
        *("patient", "at", "source", "audit_entry__staff__name"),
        *("list_import__dated", "list_import", "said", "replaced", "audit_entry"),
    ):
        found[patient_id].append(Said(*said))
    return found


def history_of(patient_id: int) -> History:
    return histories([patient_id])[patient_id]
