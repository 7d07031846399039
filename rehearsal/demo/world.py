"""The demo's one Practice, its clock, and who answers each phone."""

import secrets
from datetime import date, datetime, timedelta

from calls.models import Call
from checkin.scheduling.holds import why_no_checkin
from checkin.scheduling.pacing import SLACK
from checkin.scheduling.planning import plan_all
from holdfor import tasks
from practice.calendar import DAY, Calendar
from practice.errors import NotAllowed
from practice.models import Practice, Staff
from rehearsal import clock, surgery
from rehearsal.demo import invented_people
from rehearsal.demo.handset import Handset
from rehearsal.network import Network, NetworkCall, Party, Pickup
from rehearsal.people import Person, our_id, patient_for
from review.models import Release

SKIP = timedelta(minutes=30)


class World:
    current: "World"  # the pages reach it here

    def __init__(self, practice: Practice, speed: float, *, any_number: bool) -> None:
        self.practice_id = practice.pk
        self.speed = speed
        self.visitor = surgery.hire(practice, "demo", "Demo Reviewer", Staff.Role.ADMIN)
        self.token = secrets.token_urlsafe(24)
        self.handset: Handset | None = None
        accounts = {surgery.ACCOUNT_SID: surgery.AUTH_TOKEN}
        self.network = Network(clock.now, accounts, self._who_answers, any_number=any_number)

    @property
    def calendar(self) -> Calendar:
        return Calendar(Practice.objects.get(pk=self.practice_id))

    def _who_answers(self, ringing: NetworkCall) -> Party:
        if self.handset and self.handset.call is None and self.handset.number == ringing.to:
            return self.handset
        call = Call.objects.get(pk=our_id(ringing))
        if call.kind == Call.Kind.REBOOKING:
            release = Release.objects.get(rebooking__calls=call)
            return invented_people.receptionist(
                release, self.calendar, call.practice.today(clock.now())
            )
        if call.patient_id is None:
            return patient_for({"test": ["<key 1>", "About the same."]})
        checkin = call.checkins.get()
        that_day = call.practice.checkins.filter(due_day=checkin.due_day, refusal="")
        place = that_day.filter(patient__patient_ref__lt=checkin.patient.patient_ref).count()
        part, earlier = (
            invented_people.PARTS[place % len(invented_people.PARTS)],
            checkin.calls.count() - 1,
        )
        return patient_for(part[earlier]) if earlier < len(part) else Person(Pickup.NO_ANSWER)

    def skip_ahead(self) -> None:
        """By half an hour, or out of hours to the next calling hours."""
        self._skip_to(self._next_calling_time(clock.now() + SKIP))

    def _next_calling_time(self, moment: datetime) -> datetime:
        calendar = self.calendar
        if calendar.may_start_checkin(moment):
            return moment
        day, start = calendar.practice.today(moment), calendar.practice.calling_starts_at
        day = calendar.next_open_day(day - DAY if moment < calendar.at(day, start) else day)
        return calendar.at(day, start)

    def _skip_to(self, moment: datetime) -> None:
        if Call.objects.filter(ended_at=None).exists():
            raise NotAllowed("A call is under way. Try again when it has ended.")
        clock.set_to(moment, speed=self.speed)
        tasks.nudge(tasks.sweep)

    def _check_handset_is_free(self) -> None:
        if self.handset and self.handset.on_the_line:
            raise NotAllowed("You are on a call. Hang up first.")

    def ring_me_as_a_patient(self, first_name: str) -> None:
        self._check_handset_is_free()
        if not self.calendar.may_start_checkin(clock.now()):
            self._skip_to(self._next_calling_time(clock.now()))
        calendar = self.calendar
        practice = calendar.practice
        if why := why_no_checkin(practice, clock.now()):
            raise NotAllowed(f"HoldFor cannot ring you just now. {why}.")
        seen_on, _ = calendar.seen_days_due_on(practice.today(clock.now()))
        serial = 500 + practice.imports.count()  # which an erasure never lowers
        row = invented_people.invented_row(serial, "Invented Handset", seen_on)
        row |= {"first_name": first_name, "medication_changed": True}
        self.handset = Handset(str(row["phone"]), first_name)
        if surgery.import_rows(practice, [row]).bad_rows:
            self.handset = None
            raise NotAllowed("Give a first name, in letters.")
        plan_all(clock.now())
        # To the front of the queue.
        mine = practice.checkins.filter(patient__patient_ref=row["patient_ref"])
        mine.update(not_before=clock.now() - SLACK / 2)
        tasks.nudge(tasks.sweep)

    def ring_me_as_reception(self) -> None:
        self._check_handset_is_free()
        practice = self.calendar.practice
        self.handset = Handset(practice.booking_direct_number or practice.booking_line, "")

    def put_down(self) -> None:
        if self.handset and self.handset.call and self.handset.on_the_line:
            self.network.hang_up(self.handset.call.sid)
        elif self.handset and self.handset.call is None:
            self.handset = None


def first_day(calendar: Calendar, seen_days: set[date], today: date) -> date:
    """The next day on which somebody is due, or failing that the last on which anybody was."""
    due_days = {calendar.due_day(day) for day in seen_days}
    coming = [day for day in due_days if day >= today]
    return min(coming) if coming else max(due_days, default=calendar.next_open_day(today - DAY))
