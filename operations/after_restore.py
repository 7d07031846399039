"""After a restore: anything may have happened since the backup, so nothing is done again."""

from datetime import datetime

from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import Max

from calls import call_queue, progress
from calls.models import Call, QueuedWork
from checkin import sweep as checkin_stage
from checkin.models import CheckIn
from checkin.scheduling.planning import mark_unknown, plan_all
from practice import audit
from practice.models import Practice
from rebooking import sweep as rebooking_stage
from rebooking.models import Rebooking
from rebooking.settling import conclude
from review.models import Release, ReviewItem
from review.releases import MAY_BE_SEEN
from review.sweep import write_items

_NOT_RUNG = "HoldFor was restored from a backup, and cannot tell whether it rang."
_CHECK_THE_BOOK = (
    "HoldFor was restored from a backup, and may have booked this. Check the appointment book."
)


@transaction.atomic
def distrust_what_was_under_way(now: datetime) -> None:
    Session.objects.all().delete()  # their owners may have signed out since
    for practice in Practice.objects.all():
        _note_the_gap(practice, now)
    _end_live_calls(now)
    _end_waiting_checkins(now)
    _end_live_releases(now)
    plan_all(now)
    write_items(now)
    # A Release for any of these may have been granted, and used, since.
    ReviewItem.objects.filter(
        closed_at=None, flagged=False, checkin__result__wants_seen__in=MAY_BE_SEEN
    ).update(book_unchecked=True)


def _note_the_gap(practice: Practice, now: datetime) -> None:
    """The planner reads it, so it holds for lists that are imported again later, too."""
    last_known = practice.audit.aggregate(at=Max("at"))["at"] or now  # taking a backup is an entry
    practice.lost_from, practice.lost_to = practice.today(min(last_known, now)), practice.today(now)
    practice.paused_reason, practice.pause_changed_at = Practice.Pause.RESTORED, now
    practice.importing_until = None
    practice.save()
    audit.record(practice, "was restored from a backup, and paused dialling")


def _end_live_calls(now: datetime) -> None:
    planned = Call.objects.filter(status=Call.Status.PLANNED)
    for kind in (CheckIn, Rebooking):
        kind.objects.filter(calls__in=planned).update(state=QueuedWork.State.WAITING)
    planned.delete()
    for call in list(Call.objects.filter(ended_at=None)):
        progress.give_up(call, Call.Ending.UNKNOWN, now)
    checkin_stage.read_ended_calls(now)
    rebooking_stage.read_ended_calls(now)


def _end_waiting_checkins(now: datetime) -> None:
    for checkin in call_queue.waiting(CheckIn.objects.select_related("practice", "promise")):
        if checkin.due_day <= checkin.practice.today(now):
            call_queue.finish(checkin, now, _NOT_RUNG)
            if not checkin.flags.exists():
                mark_unknown(checkin, now)
            checkin.needs_review = True
            checkin.save()


def _end_live_releases(now: datetime) -> None:
    for release in Release.objects.filter(ended_at=None):
        rebooking, _ = Rebooking.objects.get_or_create(
            release=release,
            defaults={
                "practice_id": release.practice_id,
                "patient_id": release.item.patient_id,
                "not_before": now,
            },
        )
        conclude(
            rebooking, Rebooking.Outcome.NEEDS_REVIEW, _CHECK_THE_BOOK, now, may_be_booked=True
        )
