"""The Practice, its closures and its staff."""

from datetime import date, datetime, time
from zoneinfo import ZoneInfo

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.db.models import F, Q
from django.utils.crypto import salted_hmac

from practice.encryption import EncryptedField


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
    # Where a Check-in Call puts a patient through to. Blank means that a person rings her back.
    staffed_number = models.CharField(max_length=16, blank=True)
    sends_advance_text = models.BooleanField(default=False)

    opens_at = models.TimeField(default=time(8))
    closes_at = models.TimeField(default=time(18, 30))
    calling_starts_at = models.TimeField(default=time(10))
    calling_ends_at = models.TimeField(default=time(16))
    checkins_at_once = models.PositiveSmallIntegerField(default=3)
    daily_limit = models.PositiveSmallIntegerField(null=True, blank=True)  # of patients rung
    cohort = models.JSONField(null=True, blank=True)  # a `practice.cohort.Cohort`, once it is set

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
    twilio_auth_token = EncryptedField(blank=True)
    twilio_number = models.CharField(max_length=16, blank=True)
    twilio_in_ireland = models.BooleanField(default=False)
    fallback_url = models.URLField(max_length=400, blank=True)  # hosted elsewhere

    list_columns = models.JSONField(default=dict, blank=True)  # field -> the heading staff chose

    test_call_answered_at = models.DateTimeField(null=True, blank=True)
    signed_off_at = models.DateTimeField(null=True, blank=True)
    # The latest SignOff's `shipped_digest`, kept here so that the dialler needs no query for it.
    signed_off_digest = models.CharField(max_length=64, blank=True)

    paused_reason = models.CharField(max_length=12, choices=Pause, blank=True)
    pause_changed_at = models.DateTimeField(null=True, blank=True)
    held_for_red_flags = models.BooleanField(default=False)  # kept up to date by the alerts' sweep
    # Twilio could not say how a call ended, and has not been able to of any since.
    cannot_check_calls = models.BooleanField(default=False)
    second_reader_failed_at = models.DateTimeField(null=True, blank=True)  # until it next works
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


class SetUpLink(models.Model):
    """Leave to create one Practice and its first admin. Using it deletes it."""

    code_hash = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField()
