from datetime import date, datetime, time
from zoneinfo import ZoneInfo

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.db.models import F, Q
from django.utils.crypto import salted_hmac


class Practice(models.Model):
    class Nation(models.TextChoices):
        ENGLAND = "ENG", "England"
        SCOTLAND = "SCT", "Scotland"
        WALES = "WLS", "Wales"
        NORTHERN_IRELAND = "NIR", "Northern Ireland"

    class Pause(models.TextChoices):
        STAFF = "staff", "A member of staff paused it"
        NO_WEBHOOKS = "no_webhooks", "Twilio cannot reach HoldFor"
        ACCOUNT = "account", "Twilio refuses the Practice's account details"
        RESTORED = "restored", "HoldFor was restored from a backup"

    name = models.CharField(max_length=100)
    nation = models.CharField(max_length=3, choices=Nation, default=Nation.ENGLAND)
    time_zone = models.CharField(max_length=40, default="Europe/London")
    # Completes "ring ...". Blank means 111, which Northern Ireland does not have.
    urgent_advice = models.CharField(max_length=120, blank=True)
    public_number = models.CharField(max_length=16, blank=True)  # where a return call is put

    opens_at = models.TimeField(default=time(8))
    closes_at = models.TimeField(default=time(18, 30))
    calling_starts_at = models.TimeField(default=time(10))
    calling_ends_at = models.TimeField(default=time(16))
    checkins_at_once = models.PositiveSmallIntegerField(default=3)

    booking_line = models.CharField(max_length=16, blank=True)
    booking_direct_number = models.CharField(max_length=16, blank=True)  # skips the menu
    booking_keys = models.CharField(max_length=8, blank=True)  # one for each menu, in turn
    booking_opens_at = models.TimeField(default=time(8))
    booking_closes_at = models.TimeField(default=time(18, 30))
    hold_limit_minutes = models.PositiveSmallIntegerField(default=45)
    rebookings_at_once = models.PositiveSmallIntegerField(default=1)

    duty_phone = models.CharField(max_length=16, blank=True)
    duty_email = models.EmailField(blank=True)
    second_phone = models.CharField(max_length=16, blank=True)
    second_email = models.EmailField(blank=True)

    twilio_account_sid = models.CharField(max_length=34, blank=True)
    twilio_auth_token = models.CharField(max_length=64, blank=True)
    twilio_number = models.CharField(max_length=16, blank=True)
    twilio_in_ireland = models.BooleanField(default=False)
    fallback_url = models.URLField(max_length=400, blank=True)  # hosted elsewhere

    list_columns = models.JSONField(default=dict, blank=True)  # field -> the heading staff chose

    test_call_answered_at = models.DateTimeField(null=True, blank=True)
    signed_off_at = models.DateTimeField(null=True, blank=True)

    paused_reason = models.CharField(max_length=12, choices=Pause, blank=True)
    pause_changed_at = models.DateTimeField(null=True, blank=True)
    flag_unattended = models.BooleanField(default=False)  # holds back new Check-in Calls
    importing_until = models.DateTimeField(null=True, blank=True)  # a lease, renewed by the import
    swept_at = models.DateTimeField(null=True, blank=True)  # real time, like the worker's own
    alerts_swept_at = models.DateTimeField(null=True, blank=True)

    retention_days = models.PositiveSmallIntegerField(default=365)
    # Appointments up to this day are never stored again. It only moves forwards.
    purged_to = models.DateField(null=True, blank=True)
    # From a backup's day to the day it was restored, calls may have been made that left no row.
    lost_from = models.DateField(null=True, blank=True)
    lost_to = models.DateField(null=True, blank=True)

    class Meta:
        constraints = [
            models.CheckConstraint(
                name="practice_hours_run_forwards",
                condition=Q(opens_at__lt=F("closes_at"))
                & Q(calling_starts_at__lt=F("calling_ends_at"))
                & Q(booking_opens_at__lt=F("booking_closes_at")),
                violation_error_message="Each closing time must be later than its opening time.",
            )
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)

    def local(self, moment: datetime) -> datetime:
        return moment.astimezone(self.zone)

    def today(self, now: datetime) -> date:
        return self.local(now).date()

    def is_importing(self, now: datetime) -> bool:
        return self.importing_until is not None and self.importing_until > now

    def lost_the_calls_of(self, day: date) -> bool:
        return bool(self.lost_from and self.lost_to and self.lost_from <= day <= self.lost_to)


class Closure(models.Model):
    """Days, or the same part of each of them, on which the Practice is shut."""

    practice = models.ForeignKey(Practice, models.PROTECT, related_name="closures")
    first_day = models.DateField()
    last_day = models.DateField()
    starts_at = models.TimeField(null=True, blank=True)
    ends_at = models.TimeField(null=True, blank=True)
    reason = models.CharField(max_length=100, blank=True)

    class Meta:
        constraints = [
            models.CheckConstraint(
                name="closure_days_run_forwards",
                condition=Q(first_day__lte=F("last_day")),
                violation_error_message="The last day must not be before the first.",
            ),
            models.CheckConstraint(
                name="closure_has_both_times_or_neither",
                condition=Q(starts_at=None, ends_at=None)
                | Q(starts_at__isnull=False, ends_at__isnull=False, starts_at__lt=F("ends_at")),
                violation_error_message="Give a start and a later end, or leave both empty.",
            ),
        ]


class Staff(AbstractBaseUser):
    class Role(models.TextChoices):
        REVIEWER = "reviewer", "Reviewer"
        ADMIN = "admin", "Admin"

    practice = models.ForeignKey(Practice, models.PROTECT, related_name="staff")
    username = models.CharField(max_length=150, unique=True)
    name = models.CharField(max_length=100)
    role = models.CharField(max_length=8, choices=Role, default=Role.REVIEWER)
    is_active = models.BooleanField(default=True)
    sessions_ended = models.PositiveIntegerField(default=0)  # adding one signs them out everywhere

    objects = BaseUserManager["Staff"]()

    USERNAME_FIELD = "username"

    def __str__(self) -> str:
        return self.name

    @property
    def is_admin(self) -> bool:
        return self.role == self.Role.ADMIN

    def get_session_auth_hash(self) -> str:
        proof = f"{self.password} {self.sessions_ended}"
        return salted_hmac("practice.Staff", proof, algorithm="sha256").hexdigest()


class Departure(models.TextChoices):
    DIED = "died", "Has died"
    LEFT = "left", "Has left the Practice"


class Patient(models.Model):
    practice = models.ForeignKey(Practice, models.PROTECT, related_name="patients")

    # From the list. Null is a blank, and blank consent is not consent.
    patient_ref = models.CharField(max_length=10)
    first_name = models.CharField(max_length=60)
    surname = models.CharField(max_length=60)
    date_of_birth = models.DateField()
    phone = models.CharField(max_length=16, blank=True)
    consent = models.BooleanField(null=True)
    uses_portal = models.BooleanField(null=True)
    registered = models.BooleanField(default=True)
    listed_need = models.BooleanField(default=False)  # a communication need
    # The number that a list last gave, so that repeating it does not undo a correction by staff.
    listed_phone = models.CharField(max_length=16, null=True, blank=True)  # noqa: DJ001
    list_rank = models.BigIntegerField(default=0)  # of the newest list that named her

    # From her or from staff. No import changes these.
    opted_out_at = models.DateTimeField(null=True, blank=True)
    consent_withdrawn_at = models.DateTimeField(null=True, blank=True)
    recorded_need = models.CharField(max_length=200, blank=True)
    departure = models.CharField(max_length=4, choices=Departure, blank=True)
    hold_placed_at = models.DateTimeField(null=True, blank=True)  # stops any purge or erasure

    class Meta:
        constraints = [
            models.UniqueConstraint(
                name="one_patient_per_number", fields=["practice", "patient_ref"]
            )
        ]
        indexes = [models.Index(name="patient_by_phone", fields=["practice", "phone"])]

    def __str__(self) -> str:
        return f"Patient {self.pk}"  # may reach a log

    @property
    def full_name(self) -> str:
        return f"{self.first_name} {self.surname}"

    @property
    def consents(self) -> bool:
        return bool(self.consent) and self.consent_withdrawn_at is None

    @property
    def is_registered(self) -> bool:
        return self.registered and not self.departure

    @property
    def need(self) -> str:
        return self.recorded_need or ("On the Practice's list" if self.listed_need else "")


class Appointment(models.Model):
    """All of one patient's appointments on one day."""

    practice = models.ForeignKey(Practice, models.PROTECT, related_name="appointments")
    patient = models.ForeignKey(Patient, models.CASCADE, related_name="appointments")
    seen_on = models.DateField()
    attended = models.BooleanField(null=True)
    medication_changed = models.BooleanField(null=True)
    # Set whenever it or its patient changes, and cleared once its Check-in reflects that.
    needs_planning = models.BooleanField(default=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(name="one_appointment_a_day", fields=["patient", "seen_on"])
        ]
        indexes = [
            models.Index(name="appointment_by_day", fields=["practice", "seen_on"]),
            models.Index(
                name="appointment_to_plan",
                fields=["practice", "seen_on"],
                condition=Q(needs_planning=True),
            ),
        ]


class CallBlock(models.Model):
    """No automated call to her or for her, until a named person lifts it."""

    practice = models.ForeignKey(Practice, models.PROTECT, related_name="call_blocks")
    patient = models.ForeignKey(Patient, models.PROTECT, related_name="call_blocks")
    placed_at = models.DateTimeField()
    lifted_at = models.DateTimeField(null=True)
    lifted_by = models.ForeignKey(Staff, models.PROTECT, null=True, related_name="+")

    class Meta:
        constraints = [
            models.UniqueConstraint(
                name="one_standing_call_block", fields=["patient"], condition=Q(lifted_at=None)
            ),
            models.CheckConstraint(
                name="call_block_lifted_by_a_person",
                condition=Q(lifted_at=None) | Q(lifted_by__isnull=False),
            ),
        ]


class Remnant(models.Model):
    """All that outlives a purged or erased Patient: her number, and why she must not be rung."""

    practice = models.ForeignKey(Practice, models.PROTECT, related_name="remnants", db_index=False)
    patient_ref = models.CharField(max_length=10)
    erased_on = models.DateField(null=True)  # no appointment up to this day is stored again

    # These go back to her record if a list names her again.
    opted_out_at = models.DateTimeField(null=True)
    consent_withdrawn_at = models.DateTimeField(null=True)
    blocked_at = models.DateTimeField(null=True)
    has_need = models.BooleanField(default=False)
    departure = models.CharField(max_length=4, choices=Departure, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                name="one_remnant_per_number", fields=["practice", "patient_ref"]
            )
        ]


class ListImport(models.Model):
    practice = models.ForeignKey(Practice, models.PROTECT, related_name="imports")
    by = models.ForeignKey(Staff, models.PROTECT, null=True, related_name="+")
    started_at = models.DateTimeField()
    finished_at = models.DateTimeField(null=True)
    rows = models.PositiveIntegerField(default=0)
    rows_stored = models.PositiveIntegerField(default=0)
    patients_added = models.PositiveIntegerField(default=0)
    patients_changed = models.PositiveIntegerField(default=0)
    appointments_added = models.PositiveIntegerField(default=0)
    appointments_changed = models.PositiveIntegerField(default=0)
    # Of what the list says. A list ranks by the id of the first import with its fingerprint.
    fingerprint = models.CharField(max_length=64, blank=True)


class Job(models.Model):
    """Long work, in a process of its own. It keeps real time, as the worker's heartbeat does."""

    class Kind(models.TextChoices):
        READ_LIST = "read_list"
        STORE_LIST = "store_list"
        REPLAY = "replay"

    class State(models.TextChoices):
        RUNNING = "running"
        DONE = "done"
        FAILED = "failed"

    practice = models.ForeignKey(Practice, models.PROTECT, related_name="jobs")
    by = models.ForeignKey(Staff, models.PROTECT, related_name="+")
    kind = models.CharField(max_length=10, choices=Kind)
    state = models.CharField(max_length=7, choices=State, default=State.RUNNING)
    touched_at = models.DateTimeField()
    done = models.PositiveIntegerField(default=0)
    total = models.PositiveIntegerField(default=0)
    result = models.JSONField(default=dict)  # ids, counts and headings, never a patient's details

    class Meta:
        constraints = [
            models.UniqueConstraint(
                name="one_running_job_of_a_kind",
                fields=["practice", "kind"],
                condition=Q(state="running"),
            )
        ]


class PendingList(models.Model):
    """The mapped columns of an upload, from its preview until it is stored or left too long."""

    job = models.OneToOneField(Job, models.CASCADE, primary_key=True, related_name="pending")
    discard_at = models.DateTimeField()
    content = models.BinaryField()


class PreviewPage(models.Model):
    pending = models.ForeignKey(PendingList, models.CASCADE, related_name="pages")
    group = models.CharField(max_length=20)
    number = models.PositiveIntegerField()
    lines = models.JSONField()


class SetUpLink(models.Model):
    """Leave to create one Practice and its first admin. Using it deletes it."""

    code_hash = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField()


class AuditEntry(models.Model):
    """Who read or did what. It holds ids and fixed words, never her name, number or speech."""

    practice = models.ForeignKey(Practice, models.PROTECT, related_name="audit")
    at = models.DateTimeField()
    staff = models.ForeignKey(Staff, models.PROTECT, null=True, related_name="+")
    # Unconstrained, so that the trail outlives an erased patient.
    patient = models.ForeignKey(
        Patient, models.DO_NOTHING, null=True, db_constraint=False, related_name="audit"
    )
    action = models.CharField(max_length=200)
    is_read = models.BooleanField(default=False)

    class Meta:
        indexes = [models.Index(name="audit_by_time", fields=["practice", "at"])]
