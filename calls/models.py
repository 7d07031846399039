import uuid
from datetime import datetime, timedelta

from django.db import models
from django.db.models import Q

from practice.models import Patient, Practice, Staff
from practice.ringing import why_nobody_rings


class Call(models.Model):
    """One attempt. Its id is committed before Twilio is asked, and is in every webhook's URL."""

    class Kind(models.TextChoices):
        CHECKIN = "checkin", "Check-in Call"
        REBOOKING = "rebooking", "Rebooking Call"
        INBOUND = "inbound", "Return call"
        TEST = "test", "Test call"

    class Status(models.TextChoices):
        PLANNED = "planned", "About to be dialled"
        DIALLED = "dialled", "Ringing"
        ANSWERED = "answered", "On the line"
        ENDED = "ended", "Ended"

    class Ending(models.TextChoices):
        ANSWERED = "answered", "Answered"
        NO_ANSWER = "no_answer", "No answer"
        BUSY = "busy", "Engaged"
        FAILED = "failed", "The call could not be connected"
        REJECTED = "rejected", "Twilio refused the call"
        ACCOUNT = "account", "Twilio refused the Practice's account, and the phone did not ring"
        CANCELLED = "cancelled", "Cancelled before it was answered"
        UNKNOWN = "unknown", "It is not known whether the phone rang"

    REFUSED = (Ending.REJECTED, Ending.ACCOUNT)

    class PutThrough(models.TextChoices):
        ANSWERED = "answered", "Put through to the staffed line, which answered"
        NO_ANSWER = "no_answer", "Put through to the staffed line, and nobody answered"

    class LastTurn(models.TextChoices):
        KNOWN = "", "Known"
        IN_DOUBT = "in_doubt", "It ended while HoldFor was listening, and Twilio is yet to be asked"
        UNCHECKED = "unchecked", "It ended while HoldFor was listening, and Twilio could not say"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    practice = models.ForeignKey(Practice, models.PROTECT, related_name="calls", db_index=False)
    patient = models.ForeignKey(Patient, models.CASCADE, null=True, related_name="calls")
    kind = models.CharField(max_length=9, choices=Kind)
    number = models.CharField(max_length=16)  # the other end
    references_digest = models.CharField(max_length=64, blank=True)
    sid = models.CharField(max_length=34, blank=True)

    status = models.CharField(max_length=8, choices=Status, default=Status.PLANNED)
    ending = models.CharField(max_length=9, choices=Ending, blank=True)
    error_code = models.PositiveIntegerField(null=True)  # Twilio's
    planned_at = models.DateTimeField()
    dialled_at = models.DateTimeField(null=True)
    answered_at = models.DateTimeField(null=True)
    heard_at = models.DateTimeField(null=True)  # the latest webhook of any kind
    ended_at = models.DateTimeField(null=True)
    seconds = models.PositiveIntegerField(default=0)
    check_at = models.DateTimeField(null=True)  # when to look into it, if nothing is heard first
    machine = models.BooleanField(default=False)
    faulted = models.BooleanField(default=False)  # a turn may have been lost
    last_turn = models.CharField(max_length=9, choices=LastTurn, blank=True)
    outage_at = models.DateTimeField(null=True)  # when HoldFor came back, if it was down meanwhile
    needs_reading = models.BooleanField(default=False)  # it has ended, or speech came late

    step = models.PositiveIntegerField(default=0)  # the number of the webhook that comes next
    turn_count = models.PositiveIntegerField(default=0)
    awaiting = models.CharField(max_length=30, blank=True)  # a question, a receipt or nothing
    state = models.JSONField(default=dict)
    last_reply = models.JSONField(null=True)  # a Step, said again if a webhook is repeated
    replied_at = models.DateTimeField(null=True)
    put_through = models.CharField(max_length=9, choices=PutThrough, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                name="one_live_call_per_patient",
                fields=["patient", "kind"],
                condition=Q(ended_at=None),
            ),
            models.UniqueConstraint(name="one_call_per_sid", fields=["sid"], condition=~Q(sid="")),
            models.CheckConstraint(
                name="an_ended_call_says_how",
                condition=Q(status="ended", ended_at__isnull=False) & ~Q(ending="")
                | Q(ended_at=None, ending="") & ~Q(status="ended"),
            ),
        ]
        indexes = [
            models.Index(name="call_by_time", fields=["practice", "dialled_at"]),
            models.Index(name="call_live", fields=["practice", "kind"], condition=Q(ended_at=None)),
            models.Index(
                name="call_to_check", fields=["check_at"], condition=Q(check_at__isnull=False)
            ),
            models.Index(name="call_to_read", fields=["kind"], condition=Q(needs_reading=True)),
        ]

    @property
    def rang_out(self) -> bool:
        return self.ending in (self.Ending.NO_ANSWER, self.Ending.BUSY)


class Turn(models.Model):
    class Speaker(models.TextChoices):
        AGENT = "agent"
        OTHER = "other"

    call = models.ForeignKey(Call, models.CASCADE, related_name="turns", db_index=False)
    index = models.PositiveIntegerField()
    step = models.PositiveIntegerField()  # the webhook that brought it, or that it replied to
    speaker = models.CharField(max_length=5, choices=Speaker)
    line = models.CharField(max_length=30, blank=True)  # the line said, or the question answered
    text = models.TextField(blank=True)
    digits = models.CharField(max_length=32, blank=True)
    at = models.DateTimeField()
    cut_off = models.BooleanField(default=False)  # the dialogue never heard it
    played_out = models.BooleanField(default=False)  # the network surely got to the end of it
    cut_short = models.BooleanField(default=False)  # the reply surely began before its end
    note = models.TextField(blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(name="one_turn_per_place", fields=["call", "index"])]


class Fragment(models.Model):
    """Speech still in progress. It becomes a Turn only if the whole of it never arrives."""

    call = models.ForeignKey(Call, models.CASCADE, related_name="fragments")
    step = models.PositiveIntegerField()
    text = models.TextField()


class Overload(models.Model):
    """When a web server last had more work than it could do. One row serves every Practice."""

    at = models.DateTimeField()
    live_calls = models.PositiveIntegerField()


class TwilioCopy(models.Model):
    """Twilio's record of a call that HoldFor has deleted. The row goes once Twilio's has."""

    practice = models.ForeignKey(Practice, models.PROTECT, related_name="twilio_copies")
    sid = models.CharField(max_length=34)
    try_at = models.DateTimeField(db_index=True)


class Message(models.Model):
    """One text or email. It holds no health detail, and its address is looked up on sending."""

    class Purpose(models.TextChoices):
        ALERT = "alert"
        TEST = "test"
        ADVANCE = "advance"  # tells a patient that a call is coming

    class To(models.TextChoices):
        DUTY = "duty", "the duty contact"
        SECOND = "second", "the second contact"
        PATIENT = "patient", "the patient"

    class Channel(models.TextChoices):
        SMS = "sms", "SMS"
        EMAIL = "email", "email"

    practice = models.ForeignKey(Practice, models.PROTECT, related_name="messages")
    patient = models.ForeignKey(Patient, models.CASCADE, null=True, related_name="messages")
    purpose = models.CharField(max_length=7, choices=Purpose)
    to = models.CharField(max_length=7, choices=To)
    channel = models.CharField(max_length=5, choices=Channel)
    subject = models.TextField(blank=True)
    body = models.TextField()
    made_at = models.DateTimeField()
    until = models.DateTimeField(null=True)  # after which it is not worth sending

    due_at = models.DateTimeField(null=True)  # when next to send it, or to ask if it has arrived
    tries = models.PositiveSmallIntegerField(default=0)
    sid = models.CharField(max_length=34, blank=True)
    sent_at = models.DateTimeField(null=True)  # Twilio or the mail server took it
    delivered_at = models.DateTimeField(null=True)  # known only of texts
    failure = models.CharField(max_length=200, blank=True)

    class Meta:
        indexes = [
            models.Index(name="message_due", fields=["due_at"], condition=Q(due_at__isnull=False))
        ]

    @property
    def address(self) -> str:
        if self.patient:
            return self.patient.phone
        kind = "phone" if self.channel == self.Channel.SMS else "email"
        return str(getattr(self.practice, f"{self.to}_{kind}"))


class Promise(models.Model):
    LATE_AFTER = timedelta(minutes=10)

    class Reason(models.TextChoices):
        CALL_BACK = "call_back", "Asked to be rung back"
        WANTS_PERSON = "wants_person", "Asked to speak to a person"
        RING_BACK = "ring_back", "Reception asked us to ring back"
        STAFF = "staff", "Added by staff"

    class Channel(models.TextChoices):
        PHONE = "phone", "HoldFor rings"
        TASK = "task", "A person rings"

    class State(models.TextChoices):
        OPEN = "open", "Open"
        KEPT = "kept", "Kept"
        MISSED = "missed", "Missed"
        CANCELLED = "cancelled", "Cancelled"

    practice = models.ForeignKey(Practice, models.PROTECT, related_name="promises")
    patient = models.ForeignKey(Patient, models.CASCADE, related_name="promises")
    number = models.CharField(max_length=16, blank=True)
    reason = models.CharField(max_length=12, choices=Reason)
    channel = models.CharField(max_length=5, choices=Channel)
    made_at = models.DateTimeField()
    first_due_at = models.DateTimeField()
    due_at = models.DateTimeField()
    # Its new time then stands in place of any wait for another try.
    moved_since_tried = models.BooleanField(default=False)

    call = models.ForeignKey(Call, models.SET_NULL, null=True, related_name="promises")
    evidence_turn = models.PositiveIntegerField(null=True)
    last_lines = models.JSONField(default=list)  # of {"speaker", "text"}
    made_by = models.ForeignKey(Staff, models.PROTECT, null=True, related_name="+")
    note = models.CharField(max_length=500, blank=True)

    state = models.CharField(max_length=9, choices=State, default=State.OPEN)
    # Both stay, whatever a person then does with it.
    missed_at = models.DateTimeField(null=True)
    missed_reason = models.CharField(max_length=200, blank=True)
    # Until it is set, the Promise is the agent's to keep or stands in front of a person.
    closed_at = models.DateTimeField(null=True)
    closed_by = models.ForeignKey(Staff, models.PROTECT, null=True, related_name="+")

    class Meta:
        constraints = [
            models.UniqueConstraint(name="one_promise_per_call", fields=["call"]),
            models.CheckConstraint(
                name="promise_has_evidence_or_an_author",
                condition=Q(evidence_turn__isnull=False) | Q(made_by__isnull=False),
            ),
            models.CheckConstraint(
                name="missed_promise_says_why",
                condition=~Q(state="missed") | ~Q(missed_reason=""),
            ),
        ]
        indexes = [
            models.Index(
                name="promise_outstanding",
                fields=["practice", "due_at"],
                condition=Q(closed_at=None),
            )
        ]

    @property
    def is_the_agents(self) -> bool:
        return self.state == self.State.OPEN and self.channel == self.Channel.PHONE

    @property
    def overdue_at(self) -> datetime:
        return self.due_at + self.LATE_AFTER if self.is_the_agents else self.due_at

    def is_overdue(self, now: datetime) -> bool:
        is_owed = self.state == self.State.OPEN and not why_nobody_rings(self.patient)
        return is_owed and self.overdue_at <= now

    @property
    def was_kept_late(self) -> bool:
        kept_at = self.closed_at if self.state == self.State.KEPT else None
        return kept_at is not None and kept_at > self.due_at + self.LATE_AFTER

    @property
    def state_in_words(self) -> str:
        return "Kept late" if self.was_kept_late else self.State(self.state).label


class QueuedWork(models.Model):
    """Work that is done by phone, in one call or several."""

    class State(models.TextChoices):
        WAITING = "waiting"
        CALLING = "calling"
        FINISHED = "finished"

    practice = models.ForeignKey(
        Practice, models.PROTECT, related_name="%(class)ss", db_index=False
    )
    patient = models.ForeignKey(Patient, models.CASCADE, related_name="%(class)ss")
    state = models.CharField(max_length=8, choices=State, default=State.WAITING)
    not_before = models.DateTimeField()  # the earliest start of its next call
    rang_out = models.PositiveSmallIntegerField(default=0)  # since anyone last answered
    promise = models.ForeignKey(Promise, models.SET_NULL, null=True, related_name="+")
    calls = models.ManyToManyField(Call, related_name="%(class)ss")
    finished_at = models.DateTimeField(null=True)

    class Meta:
        abstract = True
