"""How a Review Item reads at a glance: its tag, why it is there, and what to do next."""

from dataclasses import replace
from typing import Any

from django.db.models import Exists, OuterRef, Prefetch, QuerySet, prefetch_related_objects
from django.urls import reverse

from board import progress
from board.listing import Row, Source, source_of
from board.reasons import FlagNames, flags_with_replies, what_was_said
from board.templatetags.uk import duration, uk_when
from checkin.models import CheckIn
from practice import clock
from rebooking.models import Rebooking
from review.items import AFTER_A_RELEASE, calls_that_count
from review.models import Release, ReviewItem, StaffCall, Standing

# Tag, colour and next action.
_LOOKS: dict[str, tuple[str, str, str]] = {
    Standing.FLAGGED: ("Flagged", "solid", "Read and ring"),
    Standing.CONCERN: ("Read soon", "yellow", "Read"),
    Standing.UNKNOWN: ("Not known", "yellow", "Ring them"),
    Standing.NOT_BOOKED: ("Not booked", "yellow", "Sort it out"),
    Standing.LAPSED: ("Release lapsed", "yellow", "Sort it out"),
    Standing.BOOKED: ("Booked", "green", "Check and tell"),
    Standing.TO_READ: ("To read", "blue", "Read"),
    Standing.REBOOKING: ("Rebooking", "blue", "Follow"),
    Standing.NOTHING_RAISED: ("Nothing raised", "grey", "Read"),
    Standing.CLOSED: ("Closed", "grey", "Open"),
}


def checkin_row(checkin: CheckIn, tag: str, reason: str, **more: object) -> Row:
    taking = getattr(checkin, "taking", None)
    return Row(
        checkin.patient.full_name,
        reverse("checkin", args=[checkin.pk]),
        tag,
        reason,
        taken_by=taking.by.name if taking else "",
        need=checkin.patient.need,
        **more,  # type: ignore[arg-type]
    )


def for_a_stop(path: str = "") -> list[Any]:
    """What `stop_row` needs prefetched, on the Check-ins at `path`."""
    counts = Exists(calls_that_count().filter(pk=OuterRef("pk")))
    return [
        Prefetch(f"{path}flags", flags_with_replies()),
        Prefetch(f"{path}staff_calls", StaffCall.objects.annotate(counts=counts).order_by("pk")),
    ]


def stop_row(checkin: CheckIn, names: FlagNames) -> Row:
    """A flagged Check-in, whether or not it has its item yet. It is red until she is rung."""
    prefetch_related_objects([checkin], *for_a_stop())
    tag, colour, action = _LOOKS[Standing.FLAGGED]
    flags, calls = checkin.flags.all(), list(checkin.staff_calls.all())
    since = min((flag.raised_at for flag in flags), default=None)
    row = checkin_row(
        checkin, tag, names.sentence(flags), colour=colour, since=since, action=action
    )
    if any(call.counts for call in calls):  # type: ignore[attr-defined]
        return replace(row, colour="red", action="Finish")
    # A flag that came after an earlier call has waited only since it was raised.
    reached = [call.at for call in calls if call.result != StaffCall.Result.NO_ANSWER]
    unmet = [flag.raised_at for flag in flags if not reached or flag.raised_at > reached[-1]]
    waited = duration(clock.now() - min(unmet, default=since or clock.now()))
    if calls and calls[-1].result == StaffCall.Result.NO_ANSWER:
        attempt = f"Nobody answered {uk_when(calls[-1].at)}."
        return replace(row, attempt=attempt, waited=f"Has waited {waited}.")
    return replace(row, waited=f"Has waited {waited} with no call.")


def item_row(item: ReviewItem, names: FlagNames) -> Row:
    if item.standing == Standing.FLAGGED:
        return stop_row(item.checkin, names)
    tag, colour, action = _LOOKS[item.standing]
    reason, since = what_was_said(item.checkin), item.appeared_at
    if item.flagged:
        reason = names.sentence(flags_with_replies().filter(checkin=item.checkin))
    elif item.standing in AFTER_A_RELEASE and (releases := list(item.releases.all())):
        release = max(releases, key=lambda each: each.pk)
        since = release.ended_at or release.granted_at
        if release.ended_at:
            reason = what_became_of(release)
        else:
            so_far = progress.of_release(release)
            tag, reason = so_far.word, so_far.detail
    return checkin_row(item.checkin, tag, reason, colour=colour, since=since, action=action)


def what_became_of(release: Release) -> str:
    """For a Release that has ended."""
    rebooking: Rebooking | None = getattr(release, "rebooking", None)
    if rebooking and rebooking.outcome == Rebooking.Outcome.BOOKED:
        booked = f"Reception booked {uk_when(rebooking.binding_at)}"
        missing = release.found_in_book is False
        return f"{booked}, but it was not in the appointment book." if missing else f"{booked}."
    if rebooking and release.ending == Release.Ending.USED:
        return rebooking.reason
    if release.ending == Release.Ending.LAPSED:
        return f"The Release lapsed. {release.ending_reason}"
    if release.ending == Release.Ending.BOOKED_BY_STAFF:
        return f"{release.ended_by} booked it."
    return f"{release.ended_by} withdrew the Release."


def items_source(found: QuerySet[ReviewItem], standing: Standing, names: FlagNames) -> Source:
    prefetch: list[object] = []
    if standing == Standing.FLAGGED:
        prefetch = for_a_stop("checkin__")
    elif standing in AFTER_A_RELEASE:
        releases = Release.objects.select_related("rebooking__promise", "ended_by")
        prefetch = [Prefetch("releases", releases)]
        if standing == Standing.REBOOKING:
            prefetch.append("releases__rebooking__calls")
    return source_of(
        found.filter(standing=standing),
        lambda item: item_row(item, names),
        "checkin__patient",
        "checkin__taking__by",
        prefetch=prefetch,
    )
