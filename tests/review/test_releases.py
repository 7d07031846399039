from dataclasses import replace
from datetime import date

import pytest

from calls import transcript
from checkin.scheduling.call_back_times import schedule_call_back
from practice import patients, readiness
from practice.errors import NotAllowed
from practice.models import Practice, Staff
from rehearsal import clock, surgery
from review import bookings, items, read_together, releases, staff_calls
from review.envelope import Envelope
from review.models import Release, StaffCall
from tests.story import (
    BOOKS,
    ENVELOPE,
    RED_FLAG,
    THURSDAY,
    WANTS_SEEN,
    arrange,
    at,
    confirm_booking,
    release,
    reviewer,
    rung,
)

pytestmark = pytest.mark.servers


def standing(item):
    item.refresh_from_db()
    return item.standing


def late_speech(stage, item, text):
    call = item.checkin.calls.get()
    transcript.keep_fragment(call.id, call.step, text)
    stage.run_until(clock.now())


@pytest.mark.parametrize("role", Staff.Role)
def test_no_role_can_release_a_flagged_item(stage, role):
    item = rung(stage, WANTS_SEEN | {"closing": RED_FLAG["feeling"]})
    staff = reviewer(item.practice, role=role)
    items.open_transcript(item, by=staff)
    patients.lift_call_block(item.patient, by=staff)
    with pytest.raises(NotAllowed, match="flagged"):
        releases.grant(item, ENVELOPE, "", by=staff)


def test_only_someone_who_opened_the_transcript_can_release(stage):
    item = rung(stage, WANTS_SEEN)
    items.open_transcript(item, by=reviewer(item.practice))
    with pytest.raises(NotAllowed, match="Read the transcript"):
        releases.grant(item, ENVELOPE, "", by=reviewer(item.practice, "other"))


def test_another_practices_staff_cannot_release(stage):
    item = rung(stage, WANTS_SEEN)
    stranger = reviewer(surgery.open_practice("Oak Lane Surgery"))
    items.open_transcript(item, by=stranger)
    with pytest.raises(NotAllowed, match="this Practice's staff"):
        releases.grant(item, ENVELOPE, "", by=stranger)


def test_the_envelope_is_bounded(stage):
    item = rung(stage, WANTS_SEEN)
    for changes, field in [
        ({"earliest": date(2027, 3, 10)}, "earliest"),
        ({"latest": date(2027, 3, 14)}, "latest"),
        ({"latest": date(2027, 4, 15)}, "latest"),
        ({"time_of_day": "evening"}, "time_of_day"),
        ({"mode": "video"}, "mode"),
        ({"clinician": "Dr Patel, as she is very unwell"}, "clinician"),
    ]:
        with pytest.raises(NotAllowed) as refusal:
            release(item, replace(ENVELOPE, **changes))
        assert refusal.value.field == field
    assert release(item, replace(ENVELOPE, latest=date(2027, 4, 14))).granted_at == clock.now()


def test_the_suggested_envelope_starts_two_open_days_ahead(stage):
    item = rung(stage, WANTS_SEEN)
    assert releases.suggest_envelope(item, clock.now()) == Envelope(
        date(2027, 3, 15), date(2027, 3, 25), "morning"
    )


def test_one_release_is_live_at_a_time_and_a_withdrawn_one_never_dials(stage):
    item = rung(stage, WANTS_SEEN)
    release(item)
    with pytest.raises(NotAllowed, match="already granted"):
        release(item)
    releases.withdraw(item, by=reviewer(item.practice))
    stage.run_until(at("18:00"))
    assert (len(stage.network.calls), standing(item)) == (1, "to_read")
    assert release(item).ended_at is None


@pytest.mark.parametrize("cause", ["last day", "Call Block", "consent"])
def test_a_release_lapses(stage, cause):
    item = rung(stage, WANTS_SEEN)
    granted = release(item, Envelope(THURSDAY, THURSDAY))
    if cause == "last day":
        readiness.pause_dialling(item.practice, Practice.Pause.STAFF)
    elif cause == "Call Block":
        patients.block_calls(item.patient, clock.now())
    else:
        patients.record_consent(item.patient, given=False, by=granted.granted_by)
    stage.run_until(at("09:00", date(2027, 3, 12)))
    granted.refresh_from_db()
    assert (granted.ending, standing(item), len(stage.network.calls)) == ("lapsed", "lapsed", 1)
    assert cause in granted.ending_reason


def test_a_late_flag_ends_a_release_before_it_dials(stage):
    item = rung(stage, WANTS_SEEN)
    release(item)
    late_speech(stage, item, "and I blacked out yesterday")
    stage.run_until(at("18:00"))
    assert (standing(item), Release.objects.get().ending) == ("flagged", "lapsed")
    assert len(stage.network.calls) == 1


def test_a_later_flag_reopens_a_closed_item(stage):
    item = rung(stage)
    read_together.record_shown([item], by=reviewer(item.practice))
    assert read_together.close([item.pk], by=reviewer(item.practice)) == 1
    late_speech(stage, item, "and I blacked out yesterday")
    assert (standing(item), item.closed_by) == ("flagged", None)


def test_words_that_came_after_it_was_opened_must_be_read_before_it_is_closed(stage):
    item = rung(stage)
    staff = reviewer(item.practice)
    items.open_transcript(item, by=staff)
    late_speech(stage, item, "the boiler has packed up")
    assert read_together.close([item.pk], by=staff) == 0
    with pytest.raises(NotAllowed, match="Read the transcript"):
        items.close(item, by=staff)


def test_a_flagged_item_closes_only_after_someone_has_rung_and_keeps_its_flag(stage):
    item = rung(stage, RED_FLAG)
    staff = reviewer(item.practice)
    items.open_transcript(item, by=staff)
    with pytest.raises(NotAllowed, match="Ring them"):
        items.close(item, by=staff)
    staff_calls.record(item.checkin, StaffCall.Result.SPOKE, by=staff, note="")
    with pytest.raises(NotAllowed, match="turned out"):
        items.close(item, by=staff)
    items.close(item, by=staff, turned_out="routine")
    assert (standing(item), item.flagged, item.closed_by) == ("closed", True, staff)
    assert patients.is_blocked(item.patient_id)
    with pytest.raises(NotAllowed, match="Asha Reviewer has already closed"):
        items.close(item, by=reviewer(item.practice, "other"))


def test_a_flag_raised_since_someone_rang_needs_another_call(stage):
    item = rung(stage, RED_FLAG)
    staff = reviewer(item.practice)
    staff_calls.record(item.checkin, StaffCall.Result.SPOKE, by=staff, note="")
    clock.set_to(at("10:20"))
    late_speech(stage, item, "and I blacked out yesterday")
    items.open_transcript(item, by=staff)
    with pytest.raises(NotAllowed, match="Ring them"):
        items.close(item, by=staff)


def test_a_booked_item_stays_open_until_the_book_is_checked_and_she_is_told(stage):
    item = rung(stage, WANTS_SEEN, reception=[BOOKS])
    staff = release(item).granted_by
    stage.run_until(at("11:00"))
    assert standing(item) == "booked"
    for action in (lambda: items.close(item, by=staff), lambda: release(item)):
        with pytest.raises(NotAllowed, match="appointment book"):
            action()
    confirm_booking(item)
    assert standing(item) == "closed"


def test_after_an_acceptance_a_new_release_waits_for_the_book_to_be_checked(stage):
    item = rung(stage, WANTS_SEEN, reception=[BOOKS[:2], BOOKS])
    staff = release(item).granted_by
    stage.run_until(at("12:00"))
    with pytest.raises(NotAllowed, match="appointment book"):
        release(item)
    bookings.record_not_found(item, by=staff)
    release(item)
    stage.run_until(at("13:00"))
    assert standing(item) == "booked"


def test_a_flag_stays_open_while_nobody_has_answered(stage):
    item = rung(stage, RED_FLAG)
    staff = reviewer(item.practice)
    items.open_transcript(item, by=staff)
    staff_calls.record(item.checkin, StaffCall.Result.NO_ANSWER, by=staff, note="")
    with pytest.raises(NotAllowed, match="pass it to a clinician"):
        items.close(item, by=staff)
    with pytest.raises(NotAllowed, match="before lifting"):
        staff_calls.lift_call_block(item.checkin, by=staff)


def test_what_she_says_on_a_later_call_ends_a_release_and_is_read(stage):
    patient = arrange(stage, checkin=[WANTS_SEEN, {"feeling": ["Worse."]}], reception=["busy"] * 3)
    stage.run_until(at("10:10"))
    item = patient.items.get()
    granted = release(item)
    schedule_call_back(item.checkin, at("10:15"), by=granted.granted_by)
    stage.run_until(at("12:00"))
    granted.refresh_from_db()
    assert (granted.ending, standing(item), len(stage.network.calls)) == ("lapsed", "concern", 3)


def test_the_clinician_is_a_name_and_no_way_to_add_words(stage):
    item = rung(stage, WANTS_SEEN)
    staff = reviewer(item.practice)
    items.open_transcript(item, by=staff)
    for name in (
        "Dr. Anita O'Neill-Khan",
        "Patel",
        "the practice nurse",
        "Dr A. Chen",
        "Dr Sarah Jane Smith",
        "Dr A B Patel",
        "Dr A.B. Patel",
        "Dr Anna Maria van der Berg",
    ):
        assert (
            releases.draft(item, replace(ENVELOPE, clinician=name), "", by=staff).clinician == name
        )
    for words in (
        "anyone. Suspected cancer",
        "suspected bowel cancer",
        "Dr Khan. Urgent",
        "Dr Khan suspects cancer",
    ):
        with pytest.raises(NotAllowed, match="only the clinician's name"):
            releases.draft(item, replace(ENVELOPE, clinician=words), "", by=staff)
