"""How a Review Item reads at a glance: its tag, why it is there, and what to do next."""

from django.db.models import Prefetch, QuerySet
from django.urls import reverse

from board import progress
from board.listing import Row, Source, source_of
from board.reasons import FlagNames, what_was_said
from board.templatetags.uk import uk_when
from checkin.models import CheckIn
from rebooking.models import Rebooking
from review.items import AFTER_A_RELEASE
from review.models import Release, ReviewItem, Standing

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
        **more,  # type: ignore[arg-type]
    )


def stop_row(checkin: CheckIn, names: FlagNames) -> Row:
    """A flagged Check-in, whether or not it has its item yet."""
    tag, colour, action = _LOOKS[Standing.FLAGGED]
    flags = checkin.flags.all()
    since = min((flag.raised_at for flag in flags), default=None)
    return checkin_row(
        checkin, tag, names.sentence(flags), colour=colour, since=since, action=action
    )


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


def items_source(found: QuerySet[ReviewItem], standing: Standing, names: FlagNames) -> Source:
    prefetch: list[object] = []
    if standing == Standing.FLAGGED:
        prefetch = ["checkin__flags"]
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
