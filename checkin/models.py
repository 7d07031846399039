from django.db import models
from django.db.models import Q

from calls.models import Call, QueuedWork
from practice.models import Staff

NAMESAKE = "Needs a person to ring: another patient on this number has the same first name"
PUT_OFF = "Asked to be rung at another time"


class Refusal(models.TextChoices):
    """In the order in which they are checked."""

    NO_CONSENT = "no_consent", "No consent is recorded"
    OPTED_OUT = "opted_out", "Asked not to be rung"
    NOT_ATTENDED = "not_attended", "Not recorded as having attended"
    NOT_ADULT = "not_adult", "Under 18"
    NOT_REGISTERED = "not_registered", "No longer registered"
    USES_PORTAL = "uses_portal", "Uses the online portal"
    NOT_IN_COHORT = "not_in_cohort", "Not in the Practice's cohort"
    NEEDS_A_PERSON = "needs_a_person", "Needs a person to ring"
    NO_NUMBER = "no_number", "No UK phone number"
    CALL_BLOCK = "call_block", "A Call Block is in place"
    OVER_THE_LIMIT = "over_the_limit", "Over the daily limit"
    DUE_DAY_MISSED = "due_day_missed", "The Due Day passed with no call"


class Outcome(models.TextChoices):
    COMPLETED = "completed", "Answered the questions"
    STOPPED = "stopped", "The call was stopped"
    DECLINED = "declined", "Did not want to talk"
    ENDED_EARLY = "ended_early", "The call ended early"
    NOT_REACHED = "not_reached", "Not reached"
    UNKNOWN = "unknown", "Not known whether the call went through"


class CheckIn(QueuedWork):
    """One patient on one Due Day. It finishes with a Refusal, or with an outcome."""

    due_day = models.DateField()
    seen_on = models.DateField()  # the latest appointment that it hangs on
    attended = models.BooleanField()
    medication_changed = models.BooleanField()
    in_cohort = models.BooleanField(default=True)

    texted_at = models.DateTimeField(null=True)  # when she was sent word that the call is coming

    refusal = models.CharField(max_length=14, choices=Refusal, blank=True)
    has_namesake = models.BooleanField(default=False)  # on her number, when it was last gated
    refusal_waits = models.BooleanField(default=False)  # on a person, in Needs You
    refusal_handled_by = models.ForeignKey(Staff, models.PROTECT, null=True, related_name="+")

    outcome = models.CharField(max_length=11, choices=Outcome, blank=True)
    was_put_off = models.BooleanField(default=False)  # declined, with a call promised in its place
    result = models.JSONField(null=True)
    doubts = models.JSONField(default=list)  # of marks, each with its "call"
    mentions = models.JSONField(default=list)  # likewise
    all_plain = models.BooleanField(default=False)
    all_calm = models.BooleanField(default=False)  # neither reader found anything
    needs_review = models.BooleanField(default=False)  # changed since its Review Item was written

    class Meta:
        constraints = [
            models.UniqueConstraint(name="one_checkin_per_due_day", fields=["patient", "due_day"]),
            models.CheckConstraint(
                name="checkin_is_refused_or_has_an_outcome",
                condition=~Q(state="finished")
                | Q(refusal="") & ~Q(outcome="")
                | Q(outcome="") & ~Q(refusal=""),
            ),
        ]
        indexes = [
            models.Index(name="checkin_by_day", fields=["practice", "due_day"]),
            models.Index(
                name="checkin_unfinished",
                fields=["practice", "not_before"],
                condition=Q(finished_at=None),
            ),
            models.Index(
                name="checkin_to_review", fields=["practice"], condition=Q(needs_review=True)
            ),
            models.Index(
                name="refusal_waiting",
                fields=["practice", "due_day"],
                condition=Q(refusal_waits=True),
            ),
        ]

    @property
    def refusal_in_words(self) -> str:
        is_the_cause = self.has_namesake and self.refusal == Refusal.NEEDS_A_PERSON
        return NAMESAKE if is_the_cause else self.get_refusal_display()

    @property
    def outcome_in_words(self) -> str:
        return PUT_OFF if self.was_put_off else self.get_outcome_display()


class Flag(models.Model):
    """A Stop Condition or a finding. It is never removed."""

    class Kind(models.TextChoices):
        RED_FLAG = "red_flag", "Red flag"
        CLINICAL_QUESTION = "clinical_question", "Asked a clinical question"
        THIRD_PARTY = "third_party", "Someone else spoke"
        CONFUSION = "confusion", "Could not follow the call"
        UNMAPPABLE = "unmappable", "No clear answer, twice"
        SAFETY_LINE_UNHEARD = "safety_line_unheard", "May not have heard the Safety Line"
        OFF_SCRIPT = "off_script", "HoldFor said something outside its script"
        NO_TRANSCRIPT = "no_transcript", "Part of the call may be lost"
        PROMISED_UNBOOKED = "promised_unbooked", "A call was promised but not recorded"
        SCANNER_FAILED = "scanner_failed", "The transcript could not be checked"

    class Urgency(models.TextChoices):
        NOW = "now", "Alerts at once"
        SOON = "soon", "Alerts if the patient is not rung in time"
        NEVER = "never", "Never alerts"

    checkin = models.ForeignKey(CheckIn, models.CASCADE, related_name="flags")
    call = models.ForeignKey(Call, models.CASCADE, related_name="flags")
    kind = models.CharField(max_length=20, choices=Kind)
    group = models.CharField(max_length=60, blank=True)  # of red flags; or "died", or "doubt"
    question = models.CharField(max_length=30, blank=True)
    turn = models.PositiveIntegerField()
    start = models.PositiveIntegerField(default=0)  # of the words, in that turn
    end = models.PositiveIntegerField(default=0)
    words = models.TextField(blank=True)
    pattern = models.TextField(blank=True)  # the line of the list that matched, if one did
    by_scanner = models.BooleanField()  # and not first by the in-call check
    raised_at = models.DateTimeField()
    urgency = models.CharField(max_length=5, choices=Urgency)
    needs_alert = models.BooleanField()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                name="one_flag_per_place", fields=["call", "kind", "group", "turn", "start"]
            )
        ]
        indexes = [models.Index(name="flag_to_alert", fields=["id"], condition=Q(needs_alert=True))]
