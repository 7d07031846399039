"""All that is known of one Check-in, ready for its page."""

from collections.abc import Callable
from functools import cached_property

from board import progress
from board.checkins.alerted import who_was_alerted
from board.checkins.answers import Answer, answers_in
from board.checkins.granted import Granted
from board.checkins.readers import Verdicts, verdicts_on
from board.checkins.transcript import Conversation, Said, conversations, markings_of
from board.item_rows import Stop, checkin_row, item_row, load_stops, stop_row
from board.listing import Row
from board.needs_you import promise_row
from board.reasons import FlagNames, what_was_said
from calls.models import Promise
from checkin.hearing.marks import DIED
from checkin.models import CheckIn, Flag, Outcome
from practice import clock
from practice.errors import NotAllowed
from practice.models import Appointment, CallBlock, Staff
from practice.patients import on_number
from practice.readiness import why_not_dialling
from practice.ringing import why_nobody_rings
from rebooking.models import Rebooking
from review import bookings, items, last_turns, releases, staff_calls
from review.envelope import Slot
from review.models import Booking, Release, ReviewItem, StaffCall, Standing


class Facts:
    def __init__(self, checkin: CheckIn, reader: Staff) -> None:
        self.checkin, self.patient, self.reader = checkin, checkin.patient, reader
        self.item: ReviewItem | None = getattr(checkin, "item", None)
        self.names = FlagNames(reader.practice)

    @property
    def finished_item(self) -> ReviewItem:
        if self.item is None:
            raise NotAllowed("The call has not finished. Try again when it has.")
        return self.item

    @cached_property
    def appointment(self) -> Appointment | None:
        return self.patient.appointments.filter(seen_on=self.checkin.seen_on).first()

    @cached_property
    def _stop(self) -> Stop:
        return load_stops([self.checkin.pk])[self.checkin.pk]

    @property
    def flags(self) -> list[Flag]:
        return self._stop.flags

    @property
    def alerted(self) -> list[str]:
        return who_was_alerted(self.checkin, self.flags)

    @property
    def reports_a_death(self) -> bool:
        return any(flag.group == DIED for flag in self.flags)

    @property
    def is_closed(self) -> bool:
        return bool(self.item and self.item.closed_at and self.item.flagged == bool(self.flags))

    @property
    def flag_is_open(self) -> bool:
        return bool(self.flags) and not self.is_closed

    @cached_property
    def headline(self) -> Row:
        checkin = self.checkin
        if self.flag_is_open:
            return stop_row(checkin, self._stop, self.names)
        if self.item:
            return item_row(self.item, self.names)
        if checkin.refusal:
            reason = f"HoldFor did not ring. {checkin.refusal_in_words}."
            colour = "yellow" if checkin.refusal_waits else "grey"
            return checkin_row(checkin, "Not rung", reason, colour=colour)
        if checkin.finished_at:
            return checkin_row(checkin, "Just ended", what_was_said(checkin), colour="blue")
        so_far = progress.of_checkin(checkin, progress.why_held(self.reader.practice))
        return checkin_row(checkin, so_far.word, so_far.detail, colour="blue")

    @cached_property
    def answers(self) -> list[Answer]:
        return answers_in(self.checkin.result)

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
        return conversations(self.checkin, markings_of(self.checkin, self.flags, self.names))

    @cached_property
    def verdicts(self) -> list[Verdicts]:
        return [
            verdicts
            for each in self.conversations
            for verdicts in verdicts_on(each.call, [said.turn for said in each.said], self.names)
        ]

    @property
    def who_spoke(self) -> str:
        """Her name is not put to a voicemail's words, or to someone else's."""
        someone_else = any(flag.kind == Flag.Kind.THIRD_PARTY for flag in self.flags)
        unsure = someone_else or self.checkin.outcome == Outcome.NOT_REACHED
        return "Reply" if unsure else self.patient.first_name

    @cached_property
    def releases(self) -> list[Granted]:
        """Newest first."""
        granted = Release.objects.filter(item__checkin=self.checkin).order_by("-pk")
        return [
            Granted(release, getattr(release, "rebooking", None))
            for release in granted.select_related("rebooking__promise", "granted_by", "ended_by")
        ]

    @cached_property
    def bookings(self) -> list[Booking]:
        """Newest first, and with those that no longer stand."""
        if self.item is None:
            return []
        people = ("booked_by", "found_by", "told_by", "ended_by")
        return list(self.item.bookings.select_related(*people).order_by("-pk"))

    @property
    def booking(self) -> Booking | None:
        return next((each for each in self.bookings if each.ended_at is None), None)

    @property
    def booking_step(self) -> Booking.Step | None:
        return self.booking.next_step(clock.now()) if self.booking else None

    @property
    def has_a_letter(self) -> bool:
        return bool(self.booking and self.booking.starts_at and self.booking.mode)

    @property
    def _rebooking(self) -> Rebooking | None:
        return self.releases[0].rebooking if self.releases else None

    @property
    def accepted_slot(self) -> Slot | None:
        """What a person should look for in the appointment book."""
        unchecked = self.item and self.item.book_unchecked
        return self._rebooking.slot if unchecked and self._rebooking else None

    @property
    def receptions_words(self) -> list[str]:
        by_hand = self.booking and self.booking.booked_by
        return self._rebooking.slot_words.splitlines() if self._rebooking and not by_hand else []

    @property
    def unbooked(self) -> Granted | None:
        """The latest Release, while the item waits because nothing came of it."""
        waits = self.item and self.item.standing in (Standing.NOT_BOOKED, Standing.LAPSED)
        return self.releases[0] if waits and self.releases else None

    @cached_property
    def may_book_by_hand(self) -> bool:
        return not self._why_not(bookings.check_can_book_by_hand)

    @property
    def why_not_dialling(self) -> str:
        return why_not_dialling(self.reader.practice, clock.now())

    @property
    def feels_worse(self) -> bool:
        return releases.feels_worse(self.finished_item)

    @property
    def waits_on_a_person(self) -> bool:
        return bool(self.item or self.flags or self.checkin.refusal_waits) and not self.is_closed

    @property
    def must_be_rung(self) -> bool:
        """So "Ring them myself" leads, in place of standing among the other actions."""
        unknown = self.checkin.outcome == Outcome.UNKNOWN
        is_owed = (self.checkin.refusal_waits or unknown) and not why_nobody_rings(self.patient)
        wanted = bool(self.flags or is_owed)
        return wanted and self.waits_on_a_person and not self.has_been_rung

    @cached_property
    def why_in_doubt(self) -> str:
        if self.item is None or self.flags or self.is_closed:
            return ""
        return last_turns.why_in_doubt(self.item)

    @property
    def has_live_release(self) -> bool:
        return any(each.release.ended_at is None for each in self.releases)

    @cached_property
    def staff_calls(self) -> list[StaffCall]:
        return list(self.checkin.staff_calls.select_related("by").order_by("pk"))

    @cached_property
    def promises(self) -> list[Row]:
        outstanding = self.patient.promises.filter(closed_at=None).order_by("due_at")
        return [promise_row(promise) for promise in outstanding]

    @cached_property
    def promises_made(self) -> list[Promise]:
        """In this Check-in's own calls."""
        made = Promise.objects.filter(call__checkins=self.checkin)
        return list(made.select_related("closed_by").order_by("made_at"))

    @cached_property
    def block(self) -> CallBlock | None:
        return self.patient.call_blocks.filter(lifted_at=None).first()

    @cached_property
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
        try:
            check(self.finished_item, self.reader)
        except NotAllowed as refusal:
            return str(refusal)
        return ""
