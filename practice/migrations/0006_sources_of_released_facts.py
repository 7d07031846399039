"""Give each patient's facts a source, from the audit trail and the last list that named her."""

from collections import defaultdict
from itertools import islice
from typing import Any

from django.db import migrations
from django.utils import timezone

from practice.spelling import searchable

IDENTITY = ("first_name", "surname", "date_of_birth")
NOT_KEPT = "?"
ADDED = "added the patient by hand"
# What the audit trail called each change, by the start of its words.
ACTIONS = {
    "recorded consent": "consent",
    "withdrew consent": "consent",
    "changed the phone number": "phone",
    "corrected the name": "identity",
    "recorded that the patient uses": "uses_portal",
    "recorded that the patient does not use": "uses_portal",
    "recorded a communication need": "need_kind",
    "removed a communication need": "need_kind",
    "recorded “Has": "departure",
    "recorded an opt-out": "opted_out_at",
    ADDED: ADDED,
}


def give_sources(apps: Any, editor: Any) -> None:
    patients, statements = (apps.get_model("practice", name) for name in ("Patient", "Statement"))
    lists = _dated_lists(apps)
    actions: dict[int, dict[str, Any]] = defaultdict(dict)
    writes = apps.get_model("practice", "AuditEntry").objects.filter(is_read=False)
    for entry in writes.exclude(patient=None).exclude(staff=None).order_by("pk").iterator():
        for start, name in ACTIONS.items():
            if entry.action.startswith(start):
                actions[entry.patient_id][name] = entry

    ids = iter(list(patients.objects.values_list("pk", flat=True)))
    while batch := list(patients.objects.filter(pk__in=list(islice(ids, 500)))):
        new = []
        for her in batch:
            said = _history(her, lists.get(her.list_rank), actions[her.pk])
            new += [statements(patient=her, **each) for each in said]
            her.save()
        statements.objects.bulk_create(new)


def _dated_lists(apps: Any) -> dict[int, Any]:
    appointments = apps.get_model("practice", "Appointment").objects
    lists: dict[int, Any] = apps.get_model("practice", "ListImport").objects.in_bulk()
    days = appointments.values_list("patient__list_rank", "seen_on").distinct()
    for rank, day in days:
        if (each := lists.get(rank)) and day <= each.started_at.date():
            each.dated = max(day, each.dated or day)
    for each in lists.values():
        each.save(update_fields=["dated"])
    return lists


def _history(her: Any, last_list: Any, actions: dict[str, Any]) -> list[dict[str, Any]]:
    """Also sets her new fields from the old."""
    her.search_name = searchable(her.first_name, her.surname)
    recorded = {
        "consent": her.consent_withdrawn_at or (her.consent and "consent" in actions),
        "phone": "phone" in actions and her.phone != her.listed_phone,
        "uses_portal": "uses_portal" in actions
        and her.uses_portal == ("does not" not in actions["uses_portal"].action),
        "need_kind": her.need_note,
        "departure": her.departure,
        "opted_out_at": her.opted_out_at,
        # Each list overwrote these.
        "identity": "identity" in actions
        and not (last_list and last_list.started_at > actions["identity"].at),
    }
    her.consent = False if her.consent_withdrawn_at else her.consent
    her.need_kind = "other" if her.need_note or her.listed_need else ""
    her.departure = her.departure or ("" if her.registered else "left")

    names = (*IDENTITY, "phone", "consent", "uses_portal", "need_kind", "departure")
    first = {name: getattr(her, name) for name in names if not recorded.get(name)}
    history = []
    if last_list:
        first["phone"] = her.listed_phone
        first |= dict.fromkeys(IDENTITY if recorded["identity"] else (), NOT_KEPT)
        history.append({"at": last_list.started_at, "source": "list", "list_import": last_list})
    elif added := actions.get(ADDED):
        history.append({"at": added.at, "source": "staff", "audit_entry": added})
    if history:
        history[0]["said"] = {
            name: value for name, value in first.items() if value not in (None, "")
        }

    for name in filter(recorded.get, recorded):
        said = {each: getattr(her, each) for each in (IDENTITY if name == "identity" else [name])}
        entry = actions.get(name)
        at = her.opted_out_at if name == "opted_out_at" else entry and entry.at
        unnamed = "patient" if name == "opted_out_at" else "deleted_record"
        history.append(
            {
                "at": at or (history[0]["at"] if history else timezone.now()),
                "source": "staff" if entry else unnamed,
                "audit_entry": entry,
                "said": said,
                "replaced": said,  # the old value was not kept
            }
        )
    return history


class Migration(migrations.Migration):
    dependencies = [("practice", "0005_history_of_facts")]
    operations = [migrations.RunPython(give_sources)]
