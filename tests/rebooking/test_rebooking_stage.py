from datetime import date, timedelta
from functools import partial
from itertools import pairwise

import pytest

from calls.models import Call
from practice.models import Practice
from rebooking.models import Rebooking
from rehearsal import clock, surgery
from rehearsal.people import patient_for, reception_for
from rehearsal.scenario import USUAL_ROW
from review import bookings, releases
from review.models import ReviewItem
from tests.story import BOOKS, SLOT, WANTS_SEEN, at, release, run_to, rung

pytestmark = pytest.mark.servers

QUEUE = ["You are number 4 in the queue.", *["<silence>"] * 130]


def released(stage, *reception):
    item = rung(stage, WANTS_SEEN, reception=list(reception))
    return item, release(item).granted_by


def booking_calls(stage):
    return [call for call in stage.network.calls if call.to == surgery.BOOKING_LINE]


def on_the_line(**facts):
    return Call.objects.filter(kind="rebooking", **facts).exists


def standing(item):
    return ReviewItem.objects.get(pk=item.pk).standing


def test_it_waits_for_the_booking_line_to_open(stage):
    item = rung(stage, WANTS_SEEN, reception=[BOOKS])
    stage.run_until(at("18:30"))
    release(item)
    stage.run_until(at("09:00", date(2027, 3, 12)))
    assert [call.created_at for call in booking_calls(stage)] == [at("08:00", date(2027, 3, 12))]


def test_busy_or_no_answer_gets_three_more_tries_a_quarter_of_an_hour_apart(stage):
    item, _ = released(stage, "busy", "no_answer", "busy", "busy", BOOKS)
    stage.run_until(at("18:00"))
    gaps = [later.created_at - first.ended_at for first, later in pairwise(booking_calls(stage))]
    assert gaps == [timedelta(minutes=15)] * 3
    assert (Rebooking.objects.get().outcome, standing(item)) == ("not_reached", "not_booked")


def test_it_holds_in_silence_up_to_the_limit_and_counts_the_minutes(stage):
    released(stage, QUEUE)
    stage.run_until(at("12:00"))
    [call] = booking_calls(stage)
    rebooking = Rebooking.objects.get()
    assert (rebooking.outcome, rebooking.held_seconds // 60) == ("not_reached", 45)
    assert not [said for said in call.log if said.speaker == "agent"]


@pytest.mark.parametrize(
    ("act", "left"),
    [
        (releases.withdraw, "to_read"),
        (partial(bookings.book_by_hand, slot=SLOT, told=True), "closed"),
    ],
)
def test_ending_the_release_ends_a_call_that_is_holding(stage, act, left):
    item, staff = released(stage, QUEUE, BOOKS)
    stage.run_until(at("10:15"))
    act(item, by=staff)
    stage.run_until(at("18:00"))
    [call] = booking_calls(stage)
    assert call.ended_at - at("10:15") < timedelta(seconds=10)
    assert standing(item) == left


def test_nothing_is_accepted_once_the_release_is_withdrawn(stage):
    item, staff = released(stage, BOOKS)
    run_to(stage, on_the_line(state__phase="talking"))
    releases.withdraw(item, by=staff)
    stage.run_until(at("18:00"))
    rebooking = Rebooking.objects.get()
    assert rebooking.binding_at is None
    assert [offer.accepted for offer in rebooking.offers.all()] == [False]


def test_a_withdrawal_after_an_acceptance_sends_someone_to_the_book(stage):
    item, staff = released(stage, BOOKS)
    run_to(stage, on_the_line(state__ever_accepted=True))
    releases.withdraw(item, by=staff)
    stage.run_until(at("18:00"))
    item.refresh_from_db()
    assert (item.standing, item.book_unchecked) == ("not_booked", True)


def test_a_change_of_mind_cut_off_by_the_hang_up_goes_to_a_person(stage):
    item, _ = released(stage, [*BOOKS, "Oh no, sorry, that's just gone <hangup>"])
    stage.run_until(at("11:00"))
    assert (Rebooking.objects.get().outcome, standing(item)) == ("needs_review", "not_booked")


def test_one_call_at_a_time(stage):
    item = rung(stage, WANTS_SEEN)
    another = USUAL_ROW | {"patient_ref": surgery.nhs_number(1), "phone": "+447700900124"}
    surgery.import_rows(item.practice, [another])
    stage.directory.expect(another["phone"], [patient_for(WANTS_SEEN)])
    stage.directory.expect(surgery.BOOKING_LINE, map(reception_for, [BOOKS, BOOKS]))
    stage.run_until(at("10:20"))
    for each in ReviewItem.objects.all():
        release(each)
    stage.run_until(clock.now() + timedelta(minutes=10))
    first, second = booking_calls(stage)
    assert second.created_at >= first.ended_at


def test_a_direct_number_is_rung_instead(stage):
    item = rung(stage, WANTS_SEEN)
    Practice.objects.update(booking_direct_number="+441632960009")
    stage.directory.expect("+441632960009", [reception_for(BOOKS)])
    release(item)
    stage.run_until(at("11:00"))
    assert (standing(item), booking_calls(stage)) == ("booked", [])


def test_how_with_whom_and_where_are_kept_with_receptions_words(stage):
    offer = "Wednesday the 17th at ten, at the Mill Lane branch, easy one to remember."
    booked = "That's booked, face to face with Dr Patel."
    released(stage, [BOOKS[0], offer, "Yes.", booked])
    stage.run_until(at("11:00"))
    kept = Rebooking.objects.get()
    assert (kept.outcome, kept.mode) == ("booked", "in_person")
    assert (kept.clinician, kept.place) == ("Dr Patel", "Mill Lane branch")
    assert kept.slot_words.splitlines() == [offer, "Yes.", booked]
    assert list(kept.offers.values_list("accepted", flat=True)) == [True]


def test_why_reception_did_not_book_is_kept_in_their_words(stage):
    released(stage, [BOOKS[0], "It all goes through triage now."])
    stage.run_until(at("11:00"))
    kept = Rebooking.objects.get()
    assert (kept.obstacle, kept.obstacle_words) == ("triage", "It all goes through triage now.")
