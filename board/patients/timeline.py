"""Everything that has happened to one patient, newest first."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, time

from django.db.models import Prefetch
from django.urls import reverse

from board.item_rows import what_became_of
from board.reasons import FlagNames, flags_with_replies
from board.templatetags.uk import uk_day, uk_when
from calls.models import Call, Promise
from practice.models import Patient
from review.models import Release, StaffCall


@dataclass(frozen=True)
class Event:
    at: datetime
    title: str
    detail: str = ""
    url: str = ""
    has_time: bool = True


def timeline(patient: Patient) -> list[Event]:
    # In the order in which things follow from one another, which settles ties.
    kinds = (_appointments, _checkins, _calls, _blocks, _promises, _staff_actions, _releases)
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
        yield Event(
            datetime.combine(appointment.seen_on, time(), patient.practice.zone),
            titles[appointment.attended],
            "The medication changed." if appointment.medication_changed else "",
            has_time=False,
        )


def _checkins(patient: Patient) -> Iterator[Event]:
    names = FlagNames(patient.practice)
    for checkin in patient.checkins.prefetch_related(Prefetch("flags", flags_with_replies())):
        url = _page_of(checkin.pk)
        if checkin.refusal and checkin.finished_at:
            title = f"Not rung on {uk_day(checkin.due_day)}"
            yield Event(checkin.finished_at, title, f"{checkin.get_refusal_display()}.", url)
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
    if patient.opted_out_at:
        yield Event(patient.opted_out_at, "Asked not to be rung again")


def _promises(patient: Patient) -> Iterator[Event]:
    for promise in patient.promises.all():
        url = reverse("promise", args=[promise.pk])
        detail = f"{promise.get_reason_display()}. Due {uk_when(promise.due_at)}."
        yield Event(promise.made_at, "A Promise was made", detail, url)
        if promise.missed_reason:
            at = max(promise.due_at, promise.made_at)
            yield Event(at, "A Promise was missed", promise.missed_reason, url)
        elif promise.state == Promise.State.KEPT and promise.closed_at and not promise.closed_by_id:
            yield Event(promise.closed_at, "HoldFor kept a Promise", url=url)


def _staff_actions(patient: Patient) -> Iterator[Event]:
    for entry in patient.audit.filter(is_read=False).select_related("staff").order_by("pk"):
        yield Event(entry.at, f"{entry.staff or 'HoldFor'} {entry.action}")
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
