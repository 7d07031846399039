"""How a Review Item reads at a glance: its tag, why it is there, and what to do next."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from django.db.models import Prefetch, prefetch_related_objects
from django.urls import reverse

from board import progress
from board.listing import Row
from board.reasons import FlagNames, what_was_said
from board.templatetags.uk import duration, uk_when
from checkin.models import CheckIn, Flag
from practice import clock
from rebooking.models import Rebooking
from review.models import Release, ReviewItem, StaffCall, Standing
from review.staff_calls import flag_was_rung
from review.standings import AFTER_A_RELEASE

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
    Standing.CHECKING: ("Being checked", "grey", "Read"),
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


def for_a_stop() -> list[Any]:
    """What `stop_row` needs prefetched."""
    return [
        Prefetch("flags", Flag.objects.annotate(rung=flag_was_rung())),
        Prefetch("staff_calls", StaffCall.objects.order_by("pk")),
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
    unmet = [flag.raised_at for flag in flags if not vars(flag)["rung"]]
    if flags and not unmet:
        return replace(row, colour="red", action="Finish")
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
        reason = names.sentence(item.checkin.flags.all())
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


def load_checkins(ids: Collection[int], flagged: Collection[int]) -> dict[int, CheckIn]:
    """With all that their rows need, in a number of queries that does not grow."""
    found = CheckIn.objects.select_related("patient", "item", "taking__by").in_bulk(ids)
    prefetch_related_objects([found[pk] for pk in flagged if pk in found], *for_a_stop())
    items = [checkin.item for checkin in found.values() if hasattr(checkin, "item")]
    releases = Release.objects.select_related("rebooking__promise", "ended_by")
    released = [item for item in items if item.standing in AFTER_A_RELEASE]
    prefetch_related_objects(released, Prefetch("releases", releases))
    live = [item for item in released if item.standing == Standing.REBOOKING]
    prefetch_related_objects(live, "releases__rebooking__calls")
    return found
