"""How a Review Item reads at a glance: its tag, why it is there, and what to do next."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from operator import attrgetter, itemgetter
from typing import Any

from django.db.models import Prefetch, QuerySet, prefetch_related_objects
from django.urls import reverse

from board import progress
from board.listing import Row
from board.reasons import FlagNames, what_was_said
from board.templatetags.uk import duration, uk_when
from checkin.models import CheckIn, Flag
from practice import clock
from practice.prepared import prepared
from practice.ringing import why_nobody_rings
from rebooking.models import Rebooking
from review.models import Attention, Booking, Release, ReviewItem, StaffCall, Standing
from review.staff_calls import flag_was_rung
from review.standings import AFTER_A_RELEASE

# Tag, colour and next action.
_LOOKS: dict[str, tuple[str, str, str]] = {
    Standing.CONCERN: ("Read soon", "yellow", "Read"),
    Standing.UNKNOWN: ("Not known", "yellow", "Ring them"),
    Standing.NOT_BOOKED: ("Not booked", "yellow", "Sort it out"),
    Standing.LAPSED: ("Release lapsed", "yellow", "Sort it out"),
    Standing.BOOKED: ("Booked", "green", "Check and tell"),
    Standing.TO_READ: ("To read", "blue", "Read"),
    Standing.REBOOKING: ("Rebooking", "blue", "Follow"),
    Standing.CHECKING: ("Being checked", "grey", "Read"),
    Standing.NOTHING_RAISED: ("Nothing raised", "grey", "Read"),
    Standing.CLOSED: ("Closed", "grey", "Open"),
}
_BY_URGENCY: dict[str, tuple[str, str]] = {
    Flag.Urgency.NOW: ("Ring now", "solid"),
    Flag.Urgency.SOON: ("Ring today", "yellow"),
    Flag.Urgency.NEVER: ("Flagged", "yellow"),
}
_BOOKING_STEPS = {
    Booking.Step.CHECK: "Check and tell",
    Booking.Step.TELL: "Tell them",
    None: "Finish",
}


def checkin_row(checkin: CheckIn, tag: str, reason: str, **more: object) -> Row:
    taken = getattr(checkin, "assignment", None)
    if more.get("action") == "Ring them" and (why := why_nobody_rings(checkin.patient)):
        reason, more["action"] = f"{reason} Do not ring. {why}", "Open"
    return Row(
        checkin.patient.full_name,
        reverse("checkin", args=[checkin.pk]),
        tag,
        reason,
        taken_by=taken.by.name if taken else "",
        patient_id=checkin.patient_id,
        born=checkin.patient.date_of_birth,
        need=checkin.patient.need,
        **more,  # type: ignore[arg-type]
    )


@dataclass
class Stop:
    """What a flagged Check-in's row needs."""

    flags: list[Flag] = field(default_factory=list)
    unrung: list[Flag] = field(default_factory=list)
    last_call: StaffCall | None = None


@prepared
def _flags(checkin_ids: list[int]) -> QuerySet[Any]:
    return Flag.objects.filter(checkin__pk__in=checkin_ids).annotate(rung=flag_was_rung())


@prepared
def _staff_calls(checkin_ids: list[int]) -> QuerySet[StaffCall]:
    return StaffCall.objects.filter(checkin__pk__in=checkin_ids).order_by("pk")


def load_stops(checkin_ids: list[int]) -> dict[int, Stop]:
    stops = {pk: Stop() for pk in checkin_ids}
    for flag in _flags(checkin_ids):
        stops[flag.checkin_id].flags.append(flag)
        if not flag.rung:
            stops[flag.checkin_id].unrung.append(flag)
    for call in _staff_calls(checkin_ids):
        stops[call.checkin_id].last_call = call
    return stops


def stop_row(checkin: CheckIn, stop: Stop, names: FlagNames) -> Row:
    """A flagged Check-in, with or without its item. Only an urgent flag is red."""
    flags, unrung, last_call = stop.flags, stop.unrung, stop.last_call
    since = min((flag.raised_at for flag in flags), default=None)
    row = checkin_row(checkin, "Flagged", names.sentence(flags), since=since)
    if not unrung or checkin.patient.has_died:
        was_urgent = any(flag.urgency == Flag.Urgency.NOW for flag in flags)
        return replace(row, colour="red" if was_urgent else "yellow", action="Finish")
    urgencies = {flag.urgency for flag in unrung}
    tag, colour = next(looks for urgency, looks in _BY_URGENCY.items() if urgency in urgencies)
    row = replace(row, tag=tag, colour=colour, action="Read and ring")
    waited = duration(clock.now() - min(flag.raised_at for flag in unrung))
    if last_call and last_call.result == StaffCall.Result.NO_ANSWER:
        attempt = f"Nobody answered {uk_when(last_call.at)}."
        return replace(row, attempt=attempt, waited=f"Has waited {waited}.")
    return replace(row, waited=f"Has waited {waited} with no call.")


def item_row(item: ReviewItem, names: FlagNames) -> Row:
    if item.standing == Standing.FLAGGED:
        return stop_row(item.checkin, load_stops([item.checkin_id])[item.checkin_id], names)
    tag, colour, action = _LOOKS[item.standing]
    reason = (
        names.sentence(item.checkin.flags.all()) if item.flagged else what_was_said(item.checkin)
    )
    if item.standing == Standing.TO_READ and item.attention == Attention.MENTION:
        tag = "Read today"
    elif item.standing == Standing.CONCERN and item.attention == Attention.SAID_NO:
        tag, colour = "Read now", "red"
    row = checkin_row(
        item.checkin, tag, reason, colour=colour, since=item.appeared_at, action=action
    )
    return _after_a_release(row, item) if item.standing in AFTER_A_RELEASE else row


def _after_a_release(row: Row, item: ReviewItem) -> Row:
    """Tells of the standing Booking, or else of whichever Release or Booking ended last."""
    release = max(item.releases.all(), key=attrgetter("pk"), default=None)
    bookings = item.bookings.all()
    if booking := next((each for each in bookings if each.ended_at is None), None):
        return _booking_row(row, booking)
    if release and release.ended_at is None:
        so_far = progress.of_release(release)
        return replace(row, tag=so_far.word, reason=so_far.detail, since=release.granted_at)
    endings = [
        (
            each.ended_at,
            f"An appointment {_when(each)} no longer stands. {each.get_ending_display()}.",
        )
        for each in bookings
    ]
    if release:
        endings.append((release.ended_at, what_became_of(release)))
    since, reason = max(endings, key=itemgetter(0), default=(row.since, row.reason))
    return replace(row, reason=reason, since=since)


def _booking_row(row: Row, booking: Booking) -> Row:
    step = booking.next_step(clock.now())
    if step == Booking.Step.CANCEL:
        reason = f"Has died, and has an appointment {_when(booking)}."
        return replace(row, tag="To cancel", colour="yellow", reason=reason, action="Cancel it")
    reason = f"{booking.booked_by or 'Reception'} booked an appointment {_when(booking)}."
    return replace(row, reason=reason, since=booking.made_at, action=_BOOKING_STEPS[step])


def _when(booking: Booking) -> str:
    return f"for {uk_when(booking.starts_at) or 'a time that was not recorded'}"


def what_became_of(release: Release) -> str:
    """For a Release that has ended."""
    rebooking: Rebooking | None = getattr(release, "rebooking", None)
    if rebooking and rebooking.outcome == Rebooking.Outcome.BOOKED:
        return f"Reception booked {uk_when(rebooking.binding_at)}."
    if rebooking and release.ending == Release.Ending.USED:
        return rebooking.reason
    if release.ending == Release.Ending.LAPSED:
        return f"The Release lapsed. {release.ending_reason}"
    if release.ending == Release.Ending.BOOKED_BY_STAFF:
        return f"{release.ended_by} booked it."
    return f"{release.ended_by} withdrew the Release."


@prepared
def _checkins(ids: list[int]) -> QuerySet[CheckIn]:
    return CheckIn.objects.filter(pk__in=ids).select_related("patient", "item", "assignment__by")


def load_checkins(ids: Collection[int]) -> dict[int, CheckIn]:
    """With all that their rows need, in a number of queries that does not grow."""
    found = {checkin.pk: checkin for checkin in _checkins(list(ids))}
    items = [checkin.item for checkin in found.values() if hasattr(checkin, "item")]
    for item in items:
        item.patient = item.checkin.patient
    if released := [item for item in items if item.standing in AFTER_A_RELEASE]:
        prefetch_related_objects(
            released,
            Prefetch("releases", Release.objects.select_related("rebooking__promise", "ended_by")),
            Prefetch("bookings", Booking.objects.select_related("booked_by")),
        )
        live = [item for item in released if item.standing == Standing.REBOOKING]
        prefetch_related_objects(live, "releases__rebooking__calls")
    return found
