"""Releases: the only authority for a Rebooking Call."""

import re
from datetime import date, datetime, timedelta
from typing import TYPE_CHECKING, TypedDict

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet

from checkin.models import Flag
from practice import audit, clock
from practice.calendar import Calendar
from practice.errors import NotAllowed
from practice.models import CallBlock, Patient, Staff
from practice.patients import is_blocked
from practice.readiness import why_not_dialling
from review import assignment, items, last_turns
from review.envelope import Envelope, TimeOfDay
from review.models import Release, ReviewItem, Standing
from review.sorting import standing_when_read
from review.standings import Event, move
from review.word_selection import select_words

MAY_BE_SEEN = ("yes", "unsure")  # the answers that allow a Release
LONGEST_ENVELOPE_DAYS = 31
_TITLE = r"(?i:dr|doctor|nurse|sister|prof|professor|mr|mrs|ms|miss)\.? "
_INITIALS = r"(?:[^\W\d_](?:\. ?| )){0,3}"
_NAME = r"(?:(?i:van der|van|von|de|al|el) )?[^\W\d_]+(?:['’-][^\W\d_]+)*"
_SHORT_NAME = re.compile(rf"(?:{_TITLE}|(?i:the) )?{_INITIALS}{_NAME}(?: {_INITIALS}{_NAME})?")
_FULL_NAME = re.compile(rf"{_TITLE}{_INITIALS}{_NAME}(?: {_INITIALS}{_NAME}){{2,3}}")
USUAL_ENVELOPE = timedelta(days=13)


def carried_words(item: ReviewItem) -> str:
    carried = (item.checkin.result or {}).get("carried_words")
    return carried["text"] if carried else ""


def feels_worse(item: ReviewItem) -> bool:
    return (item.checkin.result or {}).get("feeling") == "worse"


def suggest_envelope(item: ReviewItem, now: datetime) -> Envelope:
    """From two open days ahead, so that there is time to tell her, unless she feels worse."""
    calendar, today = Calendar(item.practice), item.practice.today(now)
    if feels_worse(item):
        earliest = _first_day_to_book(calendar, today, now)
    else:
        earliest = calendar.next_open_day(calendar.next_open_day(today))
    easier = (item.checkin.result or {}).get("when_easier")
    time_of_day: TimeOfDay = easier if easier in ("morning", "afternoon") else "any"
    return Envelope(earliest, calendar.open_day_by(earliest + USUAL_ENVELOPE), time_of_day)


def _first_day_to_book(calendar: Calendar, day: date, now: datetime) -> date:
    """That day or the next open one. It is too late for a day whose booking line has shut."""
    in_time = now < calendar.at(day, calendar.practice.booking_closes_at)
    return day if calendar.is_open(day) and in_time else calendar.next_open_day(day)


def cautions(release: Release, now: datetime) -> list[str]:
    """Why this one may come to nothing. None of them stops it being granted."""
    practice, found = release.item.practice, []
    if _first_day_to_book(Calendar(practice), release.earliest, now) > release.latest:
        found.append(
            "The Practice is closed on all of these days, so there may be nothing to book."
        )
    if why := why_not_dialling(practice, now):
        found.append(f"HoldFor cannot ring the booking line just now. {why}.")
    return found


def _why_no_call(patient: Patient, *, flagged: bool, blocked: bool) -> str:
    """Why nothing may be booked for this patient, whatever has been granted."""
    if flagged:
        return "This item is flagged, so a person must ring the patient."
    if blocked:
        return "The patient has a Call Block."
    if not patient.consents:
        return "The patient's consent has been withdrawn."
    if not patient.is_registered:
        return "The patient is no longer registered."
    return ""


class Grounds(TypedDict):
    flagged: bool
    blocked: bool


if TYPE_CHECKING:
    from django_stubs_ext import WithAnnotations

    Grounded = WithAnnotations[Release, Grounds]


def with_grounds(releases: QuerySet[Release]) -> "QuerySet[Grounded]":
    """Read, in the same query, what `why_lapsed` needs."""
    return releases.annotate(
        flagged=Exists(Flag.objects.filter(checkin=OuterRef("item__checkin"))),
        blocked=Exists(CallBlock.objects.filter(patient=OuterRef("item__patient"), lifted_at=None)),
    )


def why_lapsed(release: "Grounded", patient: Patient, today: date) -> str:
    if release.latest < today:
        return "The Envelope's last day passed."
    return _why_no_call(patient, flagged=release.flagged, blocked=release.blocked)


def is_live(release: "Grounded", patient: Patient, today: date) -> bool:
    return release.ended_at is None and not why_lapsed(release, patient, today)


def check_can_release(item: ReviewItem, by: Staff) -> None:
    flagged, blocked = items.is_flagged(item), is_blocked(item.patient_id)
    if why := _why_no_call(item.patient, flagged=flagged, blocked=blocked):
        raise NotAllowed(why)
    items.check_read(item, by)
    if (item.checkin.result or {}).get("wants_seen") not in MAY_BE_SEEN:
        raise NotAllowed("The patient did not ask to be seen again.")
    if release := items.live_release(item):
        raise NotAllowed(f"{release.granted_by} has already granted a Release.")
    items.check_book_is_settled(item)
    items.check_no_booking_stands(item)
    last_turns.check_is_whole(item)


def draft(item: ReviewItem, envelope: Envelope, words: str, *, by: Staff) -> Release:
    """The Release that would be granted, unsaved."""
    check_can_release(item, by)
    now = clock.now()
    if envelope.earliest < item.practice.today(now):
        raise NotAllowed("The first day must not be in the past.", "earliest")
    if envelope.latest < envelope.earliest:
        raise NotAllowed("The last day must not be before the first.", "latest")
    if (envelope.latest - envelope.earliest).days >= LONGEST_ENVELOPE_DAYS:
        raise NotAllowed(f"An Envelope covers at most {LONGEST_ENVELOPE_DAYS} days.", "latest")
    release = Release(
        practice_id=item.practice_id,
        item=item,
        granted_by=by,
        granted_at=now,
        earliest=envelope.earliest,
        latest=envelope.latest,
        time_of_day=envelope.time_of_day,
        mode=envelope.mode,
        clinician=_checked_name(envelope.clinician),
        words=select_words(carried_words(item), words),
    )
    for name in ("time_of_day", "mode"):
        choices = dict(Release._meta.get_field(name).choices or ())  # type: ignore[union-attr]
        if getattr(release, name) not in choices:
            raise NotAllowed(f"Choose one of: {', '.join(choices)}.", name)
    return release


def _checked_name(clinician: str) -> str:
    """It is spoken aloud, so it must not become a way to add words."""
    name = " ".join(clinician.split())
    if name and not (len(name) <= 60 and _is_a_name(name)):
        raise NotAllowed(
            "Give only the clinician's name, such as Dr Patel or Dr Sarah Jane Smith.", "clinician"
        )
    return name


def _is_a_name(name: str) -> bool:
    """More than two names need a title, and capitals."""
    words = set(re.findall(r"(?<= )\w+", name)) - {"van", "der", "von", "de", "al", "el"}
    has_capitals = all(word[0].isupper() for word in words)
    return bool(_SHORT_NAME.fullmatch(name) or (has_capitals and _FULL_NAME.fullmatch(name)))


@transaction.atomic
def grant(item: ReviewItem, envelope: Envelope, words: str, *, by: Staff) -> Release:
    item = items.lock(item.pk)
    release = draft(item, envelope, words, by=by)
    release.save()
    move(item, Event.RELEASE_GRANTED, Standing.REBOOKING)
    assignment.take(item.checkin, by=by, even_if_taken=True)
    audit.record(by, "granted a Release", patient_id=item.patient_id)
    return release


def end(
    release: Release, ending: Release.Ending, reason: str = "", by: Staff | None = None
) -> bool:
    """Whether it was still standing."""
    standing = Release.objects.filter(pk=release.pk, ended_at=None)
    return bool(
        standing.update(ended_at=clock.now(), ending=ending, ending_reason=reason, ended_by=by)
    )


@transaction.atomic
def withdraw(item: ReviewItem, *, by: Staff) -> None:
    item = items.lock(item.pk)
    items.check_open(item, by)
    release = items.live_release(item)
    if not release or not end(release, Release.Ending.WITHDRAWN, by=by):
        raise NotAllowed("There is no live Release to withdraw. It may have just ended.")
    unbooked = standing_when_read(item.checkin, item.flagged)
    move(item, Event.RELEASE_WITHDRAWN, Standing.NOT_BOOKED if item.book_unchecked else unbooked)
    audit.record(by, "withdrew the Release", patient_id=item.patient_id)


def lapse_those_due(now: datetime) -> None:
    standing = with_grounds(Release.objects.filter(ended_at=None))
    for release in standing.select_related("practice", "item__patient"):
        if why := why_lapsed(release, release.item.patient, release.practice.today(now)):
            with transaction.atomic():
                item = items.lock(release.item_id)
                if end(release, Release.Ending.LAPSED, why):
                    move(item, Event.RELEASE_LAPSED, Standing.LAPSED)
