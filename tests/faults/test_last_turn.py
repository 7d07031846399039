"""A call that ends while we listen: most are hang-ups, and the rest must not pass for one."""

from datetime import timedelta

import pytest
from django.utils import timezone

from calls.models import Call
from practice.errors import NotAllowed
from practice.models import Practice
from rehearsal import clock
from rehearsal.network import Faults, LastAction
from review.needs_you import open_work
from tests.board.morning import signed_in, words_on
from tests.faults.mishaps import CHEST, afflict, flags, host_fallback, texts
from tests.story import BOOKS, WANTS_SEEN, arrange, at, release, reviewer, run_to, rung

pytestmark = pytest.mark.servers

HANGS_UP = {"closing": ["<hangup>"]}
NO_LOG = 24 * 3600


def lose_her_last_words(stage, replies, **faults):
    """Both the partial results and the whole. Gives her item, once the call has ended."""
    patient = arrange(stage, checkin=[replies | {"closing": [CHEST]}], reception=[BOOKS])
    host_fallback(stage, patient.practice)
    unreachable = []
    afflict(stage, Faults(unreachable=unreachable, **faults))
    run_to(stage, lambda: Call.objects.filter(awaiting="closing"))
    unreachable += ["/turn", "/partial"]
    run_to(stage, patient.items.exists)
    return patient.items.get()


def standing(item):
    item.refresh_from_db()
    return item.standing


@pytest.mark.parametrize("lag", [90, NO_LOG])
def test_chest_pain_lost_at_the_closing_is_recovered_however_the_log_lags(stage, lag):
    item = lose_her_last_words(stage, {}, error_lag_seconds=lag)
    assert item.standing == "checking"
    stage.run_until(at("10:06"))
    assert standing(item) == ("flagged" if lag == 90 else "checking")
    stage.run_until(at("10:18"))

    assert {"red_flag", "no_transcript"} <= flags(item.patient)
    assert Call.objects.get().turns.filter(text__contains="pain in my chest").count() == 1
    assert texts(stage)[0].startswith("URGENT")


def test_a_lost_request_that_twilio_does_not_list_shows_by_the_fetch_of_the_fallback(stage):
    item = lose_her_last_words(stage, {}, error_lag_seconds=NO_LOG, events_omit_unanswered=True)
    stage.run_until(at("10:18"))
    assert flags(item.patient) == {"no_transcript"}


def test_events_that_come_late_rule_nothing_out_meanwhile(stage):
    item = lose_her_last_words(stage, {}, error_lag_seconds=NO_LOG, events_lag_seconds=19 * 60)
    stage.run_until(at("10:19"))
    assert standing(item) == "checking"
    stage.run_until(at("10:25"))
    assert "red_flag" in flags(item.patient)


@pytest.mark.parametrize("last_action", LastAction)
def test_an_innocent_hang_up_takes_no_staff_time_whatever_warnings_are_logged(stage, last_action):
    afflict(stage, Faults(warnings=True, last_action=last_action))
    item = rung(stage, HANGS_UP)
    work = open_work(item.practice, clock.now())
    assert (work.needs_you, work.to_read, work.together) == ([], [], [])
    stage.run_until(at("10:18"))
    assert (standing(item), texts(stage)) == ("nothing_raised", [])


def test_a_release_waits_until_a_loss_is_ruled_out(stage):
    item = rung(stage, WANTS_SEEN | HANGS_UP)
    with pytest.raises(NotAllowed, match="no words were lost"):
        release(item)
    stage.run_until(at("10:18"))
    assert release(item)


def test_a_person_may_accept_the_risk_and_a_loss_found_later_still_flags(stage):
    item = lose_her_last_words(stage, WANTS_SEEN, error_lag_seconds=NO_LOG)
    client, address = signed_in(reviewer(item.practice)), f"/checkins/{item.checkin_id}/"
    assert "Accept the risk" in words_on(client.get(address))
    accepted = client.post(address, {"action": "accept_risk"}, follow=True)
    assert "Accept the risk" not in words_on(accepted)
    release(item)
    stage.run_until(at("10:18"))
    assert standing(item) == "flagged"
    assert item.patient.audit.filter(action__startswith="accepted the risk").count() == 1


def test_if_twilio_cannot_be_asked_the_item_is_read_and_the_board_says_so_once(stage):
    afflict(stage, Faults(events_lag_seconds=None))
    item = rung(stage, HANGS_UP)
    stage.run_until(at("10:35"))

    assert (standing(item), flags(item.patient), texts(stage)) == ("to_read", set(), [])
    assert open_work(item.practice, clock.now()).to_read == [item.checkin_id]
    shown = words_on(signed_in(reviewer(item.practice)).get("/"))
    assert shown.count("cannot check how calls ended") == 1


def test_a_slot_that_reception_withdrew_unheard_is_taken_back(stage):
    item = rung(stage, WANTS_SEEN, reception=[[*BOOKS, "Oh no, sorry, that one has just gone."]])
    release(item)
    unreachable = []
    afflict(stage, Faults(unreachable=unreachable, error_lag_seconds=NO_LOG))
    calls = Call.objects.filter(kind="rebooking")
    run_to(stage, lambda: calls.filter(turns__text=BOOKS[-1]))
    unreachable += ["/turn", "/partial", "/fault"]
    stage.run_until(at("10:20"))
    assert standing(item) == "booked"
    stage.run_until(at("10:35"))

    assert (standing(item), item.patient.rebookings.get().outcome) == ("not_booked", "needs_review")
    assert item.bookings.get().ended_at
    assert calls.get().turns.filter(text__contains="just gone").exists()


@pytest.mark.parametrize("was_down", [True, False])
def test_a_call_that_ended_unheard_while_we_were_down_is_flagged_at_once(stage, was_down):
    afflict(stage, Faults(lose_last_callback=True))
    patient = arrange(stage, checkin=[HANGS_UP])
    run_to(stage, lambda: stage.network.calls and stage.network.calls[0].ended_at)
    if was_down:
        Practice.objects.update(swept_at=timezone.now() - timedelta(minutes=2))
    stage.run_until(clock.now() + timedelta(minutes=0 if was_down else 20))

    assert flags(patient) == ({"no_transcript"} if was_down else set())
