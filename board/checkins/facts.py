"""All that is known of one Check-in, ready for its page."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property

from django.db.models import prefetch_related_objects

from board import progress
from board.checkins.alerted import who_was_alerted
from board.checkins.transcript import Conversation, Marking, Said, conversation
from board.item_rows import checkin_row, for_a_stop, item_row, stop_row, what_became_of
from board.listing import Row
from board.needs_you import promise_row
from board.reasons import FlagNames, what_was_said
from calls.models import QueuedWork
from checkin.hearing.marks import DIED
from checkin.models import CheckIn, Flag, Outcome
from checkin.questions import NAMES, NOT_ASKED, QUESTIONS, WORRY
from practice.errors import NotAllowed
from practice.models import CallBlock, Staff
from practice.patients import on_number
from rebooking.models import Offer, Rebooking
from review import items, last_turns, releases, staff_calls
from review.models import Release, ReviewItem, StaffCall

_DOUBT = "Doubt (words that may be alarming, though they match no red flag)"
_ANSWERS = {
    None: "No clear answer",
    NOT_ASKED: "Not asked",
    "same": "About the same",
    "unsure": "Not sure",
}


@dataclass(frozen=True)
class Answer:
    label: str
    text: str
    is_given: bool
    is_concern: bool


@dataclass(frozen=True)
class Booking:
    """One Release, and what has come of it."""

    release: Release
    rebooking: Rebooking | None

    @cached_property
    def progress(self) -> progress.Progress:
        if self.release.ended_at is None:
            return progress.of_release(self.release)
        return progress.Progress("Booked" if self.stands else "Ended", what_became_of(self.release))

    @property
    def stands(self) -> bool:
        booked = self.rebooking is not None and self.rebooking.outcome == Rebooking.Outcome.BOOKED
        return booked and self.release.found_in_book is not False

    @property
    def held(self) -> timedelta:
        return timedelta(seconds=self.rebooking.held_seconds if self.rebooking else 0)

    @cached_property
    def offers(self) -> list[Offer]:
        return list(self.rebooking.offers.order_by("pk")) if self.rebooking else []

    @cached_property
    def conversations(self) -> list[Conversation]:
        return _conversations(self.rebooking, []) if self.rebooking else []


class Facts:
    def __init__(self, checkin: CheckIn, reader: Staff) -> None:
        self.checkin, self.patient, self.reader = checkin, checkin.patient, reader
        self.item: ReviewItem | None = getattr(checkin, "item", None)
        self.names = FlagNames(reader.practice)

    @cached_property
    def flags(self) -> list[Flag]:
        prefetch_related_objects([self.checkin], for_a_stop()[0])
        return list(self.checkin.flags.all())

    @property
    def alerted(self) -> list[str]:
        return who_was_alerted(self.checkin, self.flags)

    @property
    def reports_a_death(self) -> bool:
        return any(flag.group == DIED for flag in self.flags)

    @property
    def is_closed(self) -> bool:
        return bool(self.item and self.item.closed_at and self.item.flagged == bool(self.flags))

    @cached_property
    def headline(self) -> Row:
        checkin = self.checkin
        if self.flags and not self.is_closed:
            return stop_row(checkin, self.names)
        if self.item:
            return item_row(self.item, self.names)
        if checkin.refusal:
            reason = f"HoldFor did not ring. {checkin.get_refusal_display()}."
            colour = "yellow" if checkin.refusal_waits else "grey"
            return checkin_row(checkin, "Not rung", reason, colour=colour)
        if checkin.finished_at:
            return checkin_row(checkin, "Just ended", what_was_said(checkin), colour="blue")
        so_far = progress.of_checkin(checkin, progress.why_held(self.reader.practice))
        return checkin_row(checkin, so_far.word, so_far.detail, colour="blue")

    @cached_property
    def answers(self) -> list[Answer]:
        result = self.checkin.result
        if result is None or all(result.get(name, NOT_ASKED) == NOT_ASKED for name in NAMES):
            return []
        found = []
        for question in QUESTIONS:
            value = result.get(question.name, NOT_ASKED)
            text = _ANSWERS.get(value) or value.capitalize()
            if question.name == WORRY and result["carried_words"]:
                text = f"“{result['carried_words']['text']}”"
            given = value not in (None, NOT_ASKED)
            found.append(Answer(question.label, text, given, value in question.concerns))
        return found

    @cached_property
    def heard(self) -> list[Said]:
        said = (said for each in self.conversations for said in each.said)
        return [each for each in said if each.turn.speaker == "other" and each.turn.text]

    @property
    def marked_words(self) -> list[Said]:
        """Whole turns, since the words round a match can change what it means."""
        return [each for each in self.heard if each.labels]

    @cached_property
    def conversations(self) -> list[Conversation]:
        markings = [
            Marking(
                str(flag.call_id),
                flag.turn,
                (flag.start, flag.end),
                self.names.of(flag),
            )
            for flag in self.flags
        ] + [
            Marking(doubt["call"], doubt["turn"], (doubt["start"], doubt["end"]), _DOUBT)
            for doubt in self.checkin.doubts
        ]
        return _conversations(self.checkin, markings)

    @property
    def who_spoke(self) -> str:
        """Her name is not put to a voicemail's words, or to someone else's."""
        someone_else = any(flag.kind == Flag.Kind.THIRD_PARTY for flag in self.flags)
        unsure = someone_else or self.checkin.outcome == Outcome.NOT_REACHED
        return "Reply" if unsure else self.patient.first_name

    @cached_property
    def bookings(self) -> list[Booking]:
        """Newest first."""
        granted = Release.objects.filter(item__checkin=self.checkin).order_by("-pk")
        return [
            Booking(release, getattr(release, "rebooking", None))
            for release in granted.select_related("rebooking__promise", "granted_by", "ended_by")
        ]

    @property
    def standing_booking(self) -> Booking | None:
        return next((booking for booking in self.bookings if booking.stands), None)

    @property
    def waits_on_a_person(self) -> bool:
        return bool(self.item or self.flags or self.checkin.refusal_waits) and not self.is_closed

    @property
    def must_be_rung(self) -> bool:
        """So "Ring them myself" leads, in place of standing among the other actions."""
        unknown = self.checkin.outcome == Outcome.UNKNOWN
        wanted = bool(self.flags or self.checkin.refusal_waits or unknown)
        return wanted and self.waits_on_a_person and not self.has_been_rung

    @cached_property
    def why_in_doubt(self) -> str:
        if self.item is None or self.flags or self.is_closed:
            return ""
        return last_turns.why_in_doubt(self.item)

    @property
    def has_live_release(self) -> bool:
        return any(booking.release.ended_at is None for booking in self.bookings)

    @cached_property
    def staff_calls(self) -> list[StaffCall]:
        return list(self.checkin.staff_calls.select_related("by").order_by("pk"))

    @cached_property
    def promises(self) -> list[Row]:
        outstanding = self.patient.promises.filter(closed_at=None).order_by("due_at")
        return [promise_row(promise) for promise in outstanding]

    @cached_property
    def block(self) -> CallBlock | None:
        return self.patient.call_blocks.filter(lifted_at=None).first()

    @property
    def has_been_rung(self) -> bool:
        return bool(self.staff_calls) and staff_calls.has_been_rung(self.checkin)

    @cached_property
    def others_on_number(self) -> list[str]:
        others = on_number(self.patient.practice_id, self.patient.phone).exclude(pk=self.patient.pk)
        return [other.full_name for other in others]

    @property
    def wants_seen(self) -> bool:
        return (self.checkin.result or {}).get("wants_seen") in releases.MAY_BE_SEEN

    @cached_property
    def why_no_release(self) -> str:
        return self._why_not(releases.check_can_release)

    @cached_property
    def why_no_close(self) -> str:
        return self._why_not(items.check_can_close)

    @cached_property
    def has_unread_words(self) -> bool:
        return self.item is not None and not self.item.readers.contains(self.reader)

    def _why_not(self, check: Callable[[ReviewItem, Staff], None]) -> str:
        if self.item is None:
            return "The call has not finished."
        try:
            check(self.item, self.reader)
        except NotAllowed as refusal:
            return str(refusal)
        return ""


def _conversations(work: QueuedWork, markings: list[Marking]) -> list[Conversation]:
    calls = work.calls.exclude(dialled_at=None).order_by("planned_at")
    return [conversation(call, markings) for call in calls.prefetch_related("turns")]
