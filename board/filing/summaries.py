"""Many items' summaries, in a fixed number of queries."""

from collections.abc import Iterator
from functools import cached_property

from django.db.models import Prefetch, QuerySet

from board.checkins.facts import Facts
from board.checkins.record import summary_for_the_record
from board.checkins.transcript import Conversation, conversation, markings_of
from board.reasons import FlagNames
from board.templatetags.uk import nhs_number
from calls.models import Call, Promise
from checkin.models import CheckIn, Flag
from checkin.questions import QUESTIONS
from practice.models import Staff
from review.models import Booking, ReviewItem, StaffCall

HEADINGS = [
    *("NHS number", "Surname", "First name", "Date of birth", "Appointment", "Call", "Outcome"),
    *(question.label for question in QUESTIONS),
    *("Flagged", "Turned out to be", "Closed by", "Filed by", "Summary"),
]


class Summary(Facts):
    """Reads only rows that `summaries_of` has fetched."""

    @property
    def flags(self) -> list[Flag]:
        return list(self.checkin.flags.all())

    @cached_property
    def conversations(self) -> list[Conversation]:
        markings = markings_of(self.checkin, self.flags, self.names)
        return [conversation(call, markings) for call in self.checkin.calls.all()]

    @cached_property
    def staff_calls(self) -> list[StaffCall]:
        return list(self.checkin.staff_calls.all())

    @cached_property
    def promises_made(self) -> list[Promise]:
        return [promise for call in self.checkin.calls.all() for promise in call.promises.all()]

    @cached_property
    def bookings(self) -> list[Booking]:
        return list(self.finished_item.bookings.all())

    @property
    def text(self) -> str:
        return summary_for_the_record(self)

    @property
    def cells(self) -> list[str]:
        """Under `HEADINGS`."""
        checkin, patient, item = self.checkin, self.patient, self.finished_item
        days = (patient.date_of_birth, checkin.seen_on, checkin.due_day)
        return [
            *(nhs_number(patient.patient_ref), patient.surname, patient.first_name),
            *(f"{day:%d/%m/%Y}" for day in days),
            checkin.outcome_in_words,
            *([answer.text for answer in self.answers] or [""] * len(QUESTIONS)),
            self.names.sentence(self.flags) if self.flags else "",
            item.get_turned_out_display(),
            *(str(item.closed_by or ""), str(item.filed_by or ""), self.text),
        ]


def summaries_of(items: QuerySet[ReviewItem], reader: Staff) -> Iterator[Summary]:
    dialled = Call.objects.exclude(dialled_at=None).order_by("planned_at")
    bookings = Booking.objects.select_related("booked_by", "told_by", "release__granted_by")
    checkins = (
        CheckIn.objects.filter(item__in=items)
        .select_related("patient", "item__closed_by", "item__filed_by")
        .prefetch_related(
            "flags",
            Prefetch("calls", dialled.prefetch_related("turns")),
            Prefetch("calls__promises", Promise.objects.select_related("closed_by")),
            Prefetch("staff_calls", StaffCall.objects.select_related("by").order_by("pk")),
            Prefetch("item__bookings", bookings),
        )
        .order_by("patient__surname", "patient__first_name", "pk")
    )
    names = FlagNames(reader.practice)
    for checkin in checkins.iterator(chunk_size=500):
        summary = Summary(checkin, reader)
        summary.names = names
        yield summary
