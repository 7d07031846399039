"""The soak's staff. They keep their own record of what they allowed, for the checks."""

import random
import re
from contextlib import suppress
from datetime import date, datetime

from calls.models import Call
from checkin.models import CheckIn
from practice import clock, patients
from practice.errors import NotAllowed
from practice.models import Patient, Practice
from practice.readiness import resume_dialling
from rehearsal import surgery
from rehearsal.network import Message
from rehearsal.soak.population import Town
from review import items, releases, staff_calls
from review.envelope import Envelope
from review.models import Alert, ReviewItem, StaffCall, Standing

ENVELOPE = Envelope(date(2027, 3, 15), date(2027, 3, 26))
WITHDRAWALS_A_LOOK = 0.03


def told_of(messages: list[Message]) -> set[int]:
    """The Check-ins whose link has reached a phone."""
    arrived = " ".join(each.body for each in messages if each.status == "delivered")
    return set(map(int, re.findall(r"/checkins/(\d+)/", arrived)))


class Office:
    def __init__(self, town: Town, seed: int) -> None:
        self._town, self._random = town, random.Random(seed)
        self._staff = {
            practice.pk: surgery.hire(practice, f"reviewer-{practice.pk}", "The Reviewer")
            for practice in Practice.objects.all()
        }
        self.released: dict[str, datetime] = {}  # by surname
        self.resumed = 0

    def look(self, messages: list[Message]) -> None:
        self._ring_the_flagged(messages)
        self._release()
        for practice in Practice.objects.exclude(paused_reason=""):
            resume_dialling(by=self._staff[practice.pk])
            self.resumed += 1
        if self._random.random() < WITHDRAWALS_A_LOOK:
            self._withdraw_consent()

    def _ring_the_flagged(self, messages: list[Message]) -> None:
        """Only those that a text has told them of."""
        waiting = Alert.objects.filter(answered_at=None).values_list("checkin", flat=True)
        told = set(waiting) & told_of(messages)
        for checkin in CheckIn.objects.filter(pk__in=told):
            staff_calls.record(checkin, StaffCall.Result.SPOKE, by=self._staff[checkin.practice_id])

    def _release(self) -> None:
        unread = ReviewItem.objects.filter(first_read_at=None, releases=None).exclude(
            checkin__calls__last_turn=Call.LastTurn.IN_DOUBT
        )
        wanted = unread.filter(standing__in=[Standing.TO_READ, Standing.FLAGGED])
        for item in wanted.filter(checkin__result__wants_seen="yes").select_related("patient"):
            staff, asked_at = self._staff[item.practice_id], clock.now()
            items.open_transcript(item, by=staff)
            with suppress(NotAllowed):
                releases.grant(item, ENVELOPE, "", by=staff)
                self.released[item.patient.surname] = asked_at

    def _withdraw_consent(self) -> None:
        """That of the next patient in line, which races with the dialler."""
        waiting = Patient.objects.filter(checkins__state=CheckIn.State.WAITING, calls=None)
        if patient := waiting.order_by("checkins").first():
            patients.record_consent(patient, given=False, by=self._staff[patient.practice_id])
            resident = self._town.residents[patient.phone]
            resident.may_be_rung &= patient.calls.exists()  # or it was already under way
