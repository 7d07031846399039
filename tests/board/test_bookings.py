"""One Booking serves the item, the letter, the summary and the reports."""

from dataclasses import replace
from datetime import date

import pytest

from calls import promises
from calls.models import Promise
from practice import readiness
from practice.errors import NotAllowed
from practice.models import Practice
from rehearsal import clock
from review import bookings, departures
from review.models import Booking, Release
from tests.board.morning import address_of, lists_on, words_on
from tests.board.test_item import ENVELOPE, do, opened
from tests.story import (
    BOOKS,
    SLOT,
    THURSDAY,
    WANTS_SEEN,
    at,
    confirm_booking,
    release,
    reviewer,
    run_to,
    rung,
)

IN_THE_BOOK = {"booking-day": "2027-03-17", "booking-time": "09:10", "booking-mode": "in_person"}


def after_the_call(stage, desk=BOOKS):
    item = rung(stage, WANTS_SEEN, reception=[desk])
    release(item, words="My knee is still very stiff")
    stage.run_until(at("10:45"))
    return item, opened(item)


def page(client, item):
    return words_on(client.get(address_of(item)))


def letter(client, item):
    return client.get(f"{address_of(item)}letter/")


def summary(client, item):
    return client.get(address_of(item)).context["record"]()


def counted(item):
    return item.practice.bookings.filter(ended_at=None).count()


def test_the_item_shows_the_calls_progress_and_its_offers(stage):
    desk = ["You are number 2 in the queue.", "<silence>", BOOKS[0]]
    desk += ["I've got Tuesday the 30th of March at half past ten.", *BOOKS[1:]]
    item = rung(stage, WANTS_SEEN, reception=[desk])
    client = opened(item)
    release(item)
    run_to(stage, item.patient.calls.filter(kind="rebooking", step=2).exists)
    assert "Holding" in words_on(client.get("/"))
    assert letter(client, item).status_code == 404

    stage.run_until(at("10:30"))
    shown = page(client, item)
    assert "Tuesday 30 March at 10:30am Not accepted" in shown
    assert "Wednesday 17 March at 9:10am Accepted" in shown
    assert "HoldFor held for" in shown


def test_i_booked_it_myself_keeps_the_slot_and_who_did_what(stage):
    item = rung(stage, WANTS_SEEN)
    release(item)
    client = opened(item)
    assert "There is a problem" in do(client, item, "booked_by_hand", told="yes")
    sent = IN_THE_BOOK | {"booking-place": "Oak Lane branch", "told": "yes"}
    assert "You closed the item" in do(client, item, "booked_by_hand", **sent)

    shown = page(client, item)
    assert "Wednesday 17 March at 9:10am" in shown
    assert "Booked byAsha Reviewer" in shown and "was told byAsha Reviewer" in shown
    assert "Oak Lane branch" in words_on(letter(client, item))
    assert "17 March 2027 at 9:10am, in person, at Oak Lane branch" in summary(client, item)
    assert Release.objects.get().ending == Release.Ending.BOOKED_BY_STAFF


def test_a_person_says_which_kind_before_she_is_told(stage):
    item, client = after_the_call(stage)
    assert letter(client, item).status_code == 302
    sent = IN_THE_BOOK | {"booking-mode": "", "told": "yes"}
    assert "Select whether it is in person" in do(client, item, "in_the_book", **sent)

    sent = IN_THE_BOOK | {"booking-mode": "telephone", "booking-clinician": "Dr Patel"}
    assert "Tell Edith" in do(client, item, "in_the_book", **sent)
    assert [row.action for row in lists_on(client)["Needs You"]] == ["Tell them"]
    assert "Tell the patient of the appointment first" in do(client, item, "close")
    written = words_on(letter(client, item))
    assert "with Dr Patel" in written and "It is by telephone" in written
    assert "You closed the item" in do(client, item, "told")


@pytest.mark.parametrize(
    ("said", "written"),
    [
        ("That's a phone call with Dr Patel.", ["with Dr Patel", "It is by telephone"]),
        ("That's face to face, at the Oak Lane branch.", ["The place is:", "Oak Lane"]),
    ],
)
def test_what_reception_said_of_the_slot_reaches_the_form_and_the_letter(stage, said, written):
    item, client = after_the_call(stage, [BOOKS[0], f"{BOOKS[1]} {said}", BOOKS[2]])
    assert said in page(client, item).partition("Reception said:")[2][:200]
    initial = client.get(address_of(item)).context["booking_form"].initial
    do(client, item, "in_the_book", **{f"booking-{name}": value for name, value in initial.items()})
    assert all(words in words_on(letter(client, item)) for words in written)


def test_the_appointments_clinician_and_slot_type_are_shown_to_whoever_rings(stage):
    item = rung(stage, WANTS_SEEN)
    item.patient.appointments.update(clinician="Dr Patel", slot_type="GP routine")
    client, promise = (
        opened(item),
        promises.add(item.patient, at("15:00"), by=reviewer(item.practice)),
    )
    for address in (address_of(item), f"/promises/{promise.pk}/"):
        assert "Monday 8 March, with Dr Patel (GP routine)" in words_on(client.get(address))


def test_a_slot_that_reception_did_not_confirm_is_a_booking_once_it_is_found(stage):
    item, client = after_the_call(stage, BOOKS[:2])
    assert counted(item) == 0
    assert 'name="booking-day" value="2027-03-17"' in client.get(address_of(item)).text
    do(client, item, "in_the_book", told="yes", **IN_THE_BOOK)
    assert "Wednesday 17 March 2027" in words_on(letter(client, item))
    assert "17 March 2027 at 9:10am" in summary(client, item)
    assert "1Appointments booked" in words_on(client.get("/reports/")).replace("1 App", "1App")


def test_one_that_is_not_in_the_book_is_not_counted(stage):
    item, client = after_the_call(stage)
    assert counted(item) == 1
    assert "It was not in the appointment book" in do(client, item, "not_in_the_book")
    assert letter(client, item).status_code == 404
    assert "Appointment:" not in summary(client, item)
    assert "0Appointments booked" in words_on(client.get("/reports/")).replace("0 App", "0App")


def test_a_slot_that_reception_took_back_does_not_read_accepted(stage):
    item, client = after_the_call(stage, [*BOOKS[:2], "Sorry, that one's just gone."])
    assert "Wednesday 17 March at 9:10am Taken back" in page(client, item)


def test_there_is_no_new_release_while_a_booking_stands(stage):
    item, client = after_the_call(stage)
    confirm_booking(item)
    do(client, item, "call_back", **{"back-day": "2027-03-11", "back-due_at": "11:00"})
    stage.run_until(at("11:10"))
    promises.cancel(Promise.objects.get(), by=reviewer(item.practice))
    stage.run_until(at("16:30"))
    assert "See what reception will hear" not in page(client, item)
    with pytest.raises(NotAllowed, match="already has a Booking"):
        release(item)

    assert "See what reception will hear" in do(client, item, "cancel_booking")
    assert counted(item) == 0


def test_a_changed_booking_must_be_told_again(stage):
    item, client = after_the_call(stage)
    confirm_booking(item)
    later = replace(SLOT, starts_at=at("14:00", date(2027, 3, 18)))
    bookings.correct(item, later, told=False, by=reviewer(item.practice))
    (row,) = lists_on(client)["Needs You"]
    assert row.action == "Tell them" and "Thursday 18 March at 2pm" in row.reason
    with pytest.raises(NotAllowed, match="within a year"):
        far = replace(SLOT, starts_at=at("14:00", date(2037, 3, 18)))
        bookings.correct(item, far, told=True, by=reviewer(item.practice))


@pytest.mark.parametrize("was_told", [True, False])
def test_a_death_asks_for_the_appointment_to_be_cancelled(stage, was_told):
    item, client = after_the_call(stage)
    if was_told:
        confirm_booking(item)
    departures.record(item.patient, departure="died", by=reviewer(item.practice))
    stage.run_until(at("11:00"))
    assert [row.action for row in lists_on(client)["Needs You"]] == ["Cancel it"]
    shown = page(client, item)
    assert "Cancel the appointment" in shown and "have told them" not in shown
    assert letter(client, item).status_code == 404
    assert "You closed the item" in do(client, item, "cancel_booking")
    stage.run_until(at("11:10"))
    assert not lists_on(client)["Needs You"]
    assert Booking.objects.get().ending == "cancelled"


def test_when_reception_does_not_book_their_words_and_a_request_are_shown(stage):
    said = "It all goes through triage now, I'm afraid."
    item, client = after_the_call(stage, [BOOKS[0], said])
    shown = client.get(address_of(item))
    assert f"They said: “{said}”" in words_on(shown)
    request = shown.context["booking_request"]()
    assert "From 15 March 2027 to 26 March 2027" in request
    assert "“My knee is still very stiff”" in request and "stairs" not in request


def test_someone_who_feels_worse_starts_today_and_the_form_says_so(stage):
    item = rung(stage, WANTS_SEEN | {"feeling": ["Worse."]})
    client = opened(item)
    shown = client.get(address_of(item))
    assert shown.context["release_form"].initial["earliest"] == THURSDAY
    assert "feels worse, so the days start as early as they can" in words_on(shown)
    clock.set_to(at("18:40"))
    initial = client.get(address_of(item)).context["release_form"].initial
    assert initial["earliest"] == date(2027, 3, 12)


def test_the_preview_warns_of_closed_days_and_a_pause_and_can_be_reloaded(stage):
    item = rung(stage, WANTS_SEEN)
    client = opened(item)
    shown = do(client, item, "preview", **ENVELOPE)
    assert "is closed on all" not in shown and "cannot ring" not in shown

    readiness.pause_dialling(item.practice, Practice.Pause.STAFF)
    weekend = ENVELOPE | {"earliest": "2027-03-13", "latest": "2027-03-14", "words": [1, 2]}
    address = client.post(address_of(item), weekend | {"action": "preview"})["Location"]
    assert "knee" not in address
    shown = words_on(client.get(address))
    assert "The Practice is closed on all of these days" in shown
    assert "HoldFor cannot ring the booking line just now" in shown
    assert "“knee is”" in shown and "Saturday 13 March" in shown
