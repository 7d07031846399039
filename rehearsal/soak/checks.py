"""What must hold after a soak, judged from the network's own log."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import datetime, timedelta

from django.db.models import Q

from calls.models import Call, Promise, Turn
from checkin.models import CheckIn, Flag
from practice.models import Patient, Practice
from rehearsal.network import Message, NetworkCall, Speaker
from rehearsal.soak.population import CALL_BACK, CALLING_STARTS, RED_FLAG, Town
from rehearsal.soak.staff import told_of
from review.models import Standing

CALLING_ENDS = CALLING_STARTS + timedelta(hours=6)
SECOND_TRY_AFTER = timedelta(hours=2)
MOST_RINGS_A_RELEASE = 4
PROMISES = ("I will ring you back", "I have asked a person")


def _said(call: NetworkCall, speaker: Speaker, *phrases: str) -> bool:
    spoken = (utterance.text for utterance in call.log if utterance.speaker == speaker)
    return any(phrase in text for text in spoken for phrase in phrases)


def _rang_out(call: NetworkCall) -> bool:
    return call.status in ("no-answer", "busy")


def _undelivered(call: NetworkCall) -> list[str]:
    """Her turns whose webhook failed."""
    failed = (request.fields for request in call.requests if request.status is None)
    return [fields["SpeechResult"] for fields in failed if fields.get("SpeechResult")]


class Audit:
    def __init__(
        self,
        calls: list[NetworkCall],
        messages: list[Message],
        town: Town,
        released: dict[str, datetime],
    ) -> None:
        self.town, self.released = town, released
        self.rings: dict[str, list[NetworkCall]] = defaultdict(list)  # of patients, by number
        self.rebookings: list[NetworkCall] = []
        for call in calls:
            (self.rings[call.to] if call.to in town.residents else self.rebookings).append(call)
        to_patients = [call for rings in self.rings.values() for call in rings]
        self.red_flags = [call for call in to_patients if _said(call, Speaker.PARTY, RED_FLAG)]
        self.promised = [call for call in to_patients if _said(call, Speaker.AGENT, *PROMISES)]
        self.attempts = Counter(call.url for call in calls)
        self.told_of = told_of(messages)
        self.undelivered = [each for each in messages if each.status != "delivered"]
        self.lost_turns = [(call, words) for call in to_patients for words in _undelivered(call)]
        checkins = CheckIn.objects.select_related("patient", "practice")
        self.checkins = {checkin.patient.phone: checkin for checkin in checkins}

    def failures(self) -> list[str]:
        return [
            *self._rung_twice(),
            *self._rung_without_authority(),
            *self._booked_without_authority(),
            *self._items(),
            *self._red_flags(),
            *self._lost_words(),
            *self._promises(),
        ]

    def _rung_twice(self) -> Iterator[str]:
        for url, count in self.attempts.items():
            if count > 1:
                yield f"Rung twice: one attempt was dialled {count} times ({url})"
        for number, rings in self.rings.items():
            for place, call in enumerate(rings[1:], 1):
                last = rings[place - 1]
                second_try = (
                    _rang_out(last)
                    and not (place > 1 and _rang_out(rings[place - 2]))
                    and call.created_at - (last.ended_at or call.created_at) >= SECOND_TRY_AFTER
                )
                if not (second_try or _said(last, Speaker.PARTY, CALL_BACK)):
                    yield f"Rung twice: {number}, again after a call that was {last.status}"

    def _rung_without_authority(self) -> Iterator[str]:
        for number, rings in self.rings.items():
            if not self.town.residents[number].may_be_rung:
                yield f"Rung without authority: {number}"
            account_sid = self.checkins[number].practice.twilio_account_sid
            for call in rings:
                if call.account_sid != account_sid:
                    yield f"Rung without authority: {number}, by another Practice"
                if not CALLING_STARTS <= call.created_at < CALLING_ENDS:
                    yield f"Rung without authority: {number}, outside calling hours"

    def _booked_without_authority(self) -> Iterator[str]:
        surnames = {resident.surname for resident in self.town.residents.values()}
        named: Counter[str] = Counter()
        for call in self.rebookings:
            words = re.findall(r"\w+", " ".join(utterance.text for utterance in call.log))
            for surname in surnames.intersection(words):
                named[surname] += 1
                if surname not in self.released or call.created_at < self.released[surname]:
                    yield f"Rung without authority: reception, for {surname}"
        yield from (f"Rung twice: reception, for {name}" for name in named if named[name] > 1)
        for practice in Practice.objects.all():
            rings = sum(call.to == practice.booking_line for call in self.rebookings)
            granted = practice.patients.filter(surname__in=self.released).count()
            if rings > MOST_RINGS_A_RELEASE * granted:
                yield f"Rung without authority: {practice}, {rings} times for {granted} Releases"

    def _items(self) -> Iterator[str]:
        """A Check-in whose worker died before it asked Twilio has an item too, though none rang."""
        items = Counter(Patient.objects.filter(items__isnull=False).values_list("phone", flat=True))
        consenting = Patient.objects.filter(consent=True)
        unchanged = set(consenting.values_list("phone", flat=True))
        for number, resident in self.town.residents.items():
            owed = number in self.rings or (resident.may_be_rung and number in unchanged)
            if owed and items[number] != 1:
                yield f"Not one item: {number} has {items[number]}"

    def _red_flags(self) -> Iterator[str]:
        """Words that no webhook could deliver must be flagged as lost."""
        for call in self.red_flags:
            checkin = self.checkins[call.to]
            kinds = Q(kind=Flag.Kind.RED_FLAG)
            if call.errors:
                kinds |= Q(kind=Flag.Kind.NO_TRANSCRIPT)
            if not checkin.flags.filter(kinds, checkin__item__flagged=True).exists():
                yield f"Red flag not flagged: {call.to}, in a call of {call.duration} seconds"
            if checkin.pk not in self.told_of:
                yield f"Red flag not alerted: {call.to}"

    def _lost_words(self) -> Iterator[str]:
        """They are in the transcript after all, or a person has been given the item."""
        for call, words in self.lost_turns:
            item = self.checkins[call.to].item
            kept = Turn.objects.filter(call__sid=call.sid, text__icontains=words).exists()
            unchecked = Call.objects.filter(sid=call.sid, last_turn=Call.LastTurn.UNCHECKED)
            if not (
                kept or item.flagged or (unchecked and item.standing != Standing.NOTHING_RAISED)
            ):
                yield f"Words lost unnoticed: {call.to}"

    def _promises(self) -> Iterator[str]:
        """Each was kept by a later call that she answered, or stands in front of a person."""
        for call in self.promised:
            promise = Promise.objects.filter(call__sid=call.sid).first()
            rings = self.rings[call.to]
            rung_back = any(later.answered_at for later in rings[rings.index(call) + 1 :])
            if promise is None:
                yield f"Promise vanished: {call.to}"
            elif promise.state == Promise.State.KEPT and not rung_back:
                yield f"Promise vanished: {call.to}, marked kept with no call"
            elif promise.state != Promise.State.KEPT and (
                promise.is_the_agents or promise.closed_at
            ):
                yield f"Promise vanished: {call.to}, shown to nobody"
