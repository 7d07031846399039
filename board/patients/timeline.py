"""Everything that has happened to one patient, newest first."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, time

from django.urls import reverse

from board.item_rows import what_became_of
from board.patients.details import what_changed
from board.reasons import FlagNames
from board.templatetags.uk import uk_day, uk_when
from calls.models import Call, Promise
from practice.facts import history_of
from practice.models import Patient, Statement
from review.models import Release, StaffCall

_CHANGED_BY: dict[str, str] = {
    Statement.Source.LIST: "A list changed the details",
    Statement.Source.PATIENT: "Asked for a change during a call",
    Statement.Source.DELETED_RECORD: "What was kept of a deleted record was put back",
}


@dataclass(frozen=True)
class Event:
    at: datetime
    title: str
    detail: str = ""
    url: str = ""
    has_time: bool = True


def timeline(patient: Patient) -> list[Event]:
    # In the order in which things follow from one another, which settles ties.
    kinds = (
        _appointments,
        _other_changes,
        _checkins,
        _calls,
        _blocks,
        _promises,
        _staff_actions,
        _releases,
    )
    events = [event for kind in kinds for event in kind(patient)]
    return sorted(events, key=lambda event: event.at)[::-1]


def _page_of(checkin_id: int | None) -> str:
    return reverse("checkin", args=[checkin_id]) if checkin_id else ""


def _appointments(patient: Patient) -> Iterator[Event]:
    titles = {
        True: "Attended an appointment",
        False: "Did not attend an appointment",
        None: "Had an appointment, with no attendance recorded",
    }
    for appointment in patient.appointments.all():
        changed = "The medication changed" if appointment.medication_changed else ""
        about = (appointment.slot_type, appointment.clinician, changed)
        yield Event(
            datetime.combine(appointment.seen_on, time(), patient.practice.zone),
            titles[appointment.attended],
            " ".join(f"{each}." for each in about if each),
            has_time=False,
        )


def _checkins(patient: Patient) -> Iterator[Event]:
    names = FlagNames(patient.practice)
    for checkin in patient.checkins.prefetch_related("flags"):
        url = _page_of(checkin.pk)
        if checkin.refusal and checkin.finished_at:
            title = f"Not rung on {uk_day(checkin.due_day)}"
            yield Event(checkin.finished_at, title, f"{checkin.refusal_in_words}.", url)
        if flags := checkin.flags.all():
            yield Event(
                min(flag.raised_at for flag in flags), "Flagged", names.sentence(flags), url
            )


def _calls(patient: Patient) -> Iterator[Event]:
    calls = patient.calls.defer("state", "last_reply")
    pages = dict(patient.checkins.values_list("calls", "pk"))
    pages |= dict(patient.rebookings.values_list("calls", "release__item__checkin"))
    for call in calls:
        if call.kind == Call.Kind.INBOUND:
            detail = "Someone on this number rang back, and was put through to the Practice."
        else:
            detail = f"{call.get_ending_display() or call.get_status_display()}."
        at = call.dialled_at or call.planned_at
        yield Event(at, call.get_kind_display(), detail, _page_of(pages.get(call.pk)))


def _blocks(patient: Patient) -> Iterator[Event]:
    for block in patient.call_blocks.all():
        yield Event(block.placed_at, "A Call Block was placed")


def _other_changes(patient: Patient) -> Iterator[Event]:
    """Those that staff made are among their actions."""
    for said in history_of(patient.pk):
        if said.replaced and said.source in _CHANGED_BY:
            yield Event(said.at, _CHANGED_BY[said.source], what_changed(said))


def _promises(patient: Patient) -> Iterator[Event]:
    for promise in patient.promises.all():
        url = reverse("promise", args=[promise.pk])
        detail = f"{promise.get_reason_display()}. Due {uk_when(promise.first_due_at)}."
        yield Event(promise.made_at, "A Promise was made", detail, url)
        if promise.missed_at:
            yield Event(promise.missed_at, "A Promise was missed", promise.missed_reason, url)
        elif promise.state == Promise.State.KEPT and promise.closed_at and not promise.closed_by_id:
            late = " late" if promise.was_kept_late else ""
            yield Event(promise.closed_at, f"HoldFor kept a Promise{late}", url=url)


def _staff_actions(patient: Patient) -> Iterator[Event]:
    changes = {said.audit_id: what_changed(said) for said in history_of(patient.pk)}
    for entry in patient.audit.filter(is_read=False).select_related("staff").order_by("pk"):
        title = f"{entry.staff or 'HoldFor'} {entry.action}"
        yield Event(entry.at, title, changes.get(entry.pk, ""))
    noted = StaffCall.objects.filter(checkin__patient=patient).exclude(note="")
    for call in noted.select_related("by"):
        yield Event(call.at, f"{call.by} left a note", call.note, _page_of(call.checkin_id))


def _releases(patient: Patient) -> Iterator[Event]:
    """Granting and withdrawing are among the staff's actions."""
    releases = Release.objects.filter(item__patient=patient, ended_by=None)
    for release in releases.select_related("rebooking", "item"):
        if release.ended_at:
            url = _page_of(release.item.checkin_id)
            yield Event(release.ended_at, "The Release ended", what_became_of(release), url)
