"""What waits on a person goes on saying so, and says what they need to know."""

import re
from datetime import timedelta

import pytest

from calls import promises
from calls.models import Message
from practice import patients
from practice.models import Patient, Practice
from rehearsal import clock
from tests.board.morning import address_of, lists_on, signed_in, words_on
from tests.board.test_board import add_items, names
from tests.board.test_item import do, opened
from tests.story import RED_FLAG, THURSDAY, arrange, at, reviewer, rung


def test_a_taken_flag_stays_red_until_someone_gets_through(stage):
    item = rung(stage, RED_FLAG)
    client = opened(item)
    do(client, item, "take")
    clock.set_to(at("09:30", THURSDAY + timedelta(days=1)))
    assert re.search(r"Has waited 23 hours \d+ minutes with no call", words_on(client.get("/")))
    assert "1 flag needs" in words_on(client.get("/pulse/"))

    assert "Record another call" not in do(client, item, "ring", result="no_answer")
    assert "Nobody answered today at 9:30am." in words_on(client.get("/"))
    assert "1 flag needs" in words_on(client.get("/pulse/"))

    assert "Finish with the flag" in do(client, item, "ring", result="spoke")
    (row,) = lists_on(client)["Needs You"]
    assert (row.colour, row.waited, words_on(client.get("/pulse/"))) == ("red", "", "")


def test_red_flags_come_first_even_if_taken_and_quiet_flags_last(stage):
    red = rung(stage, RED_FLAG)
    client, call = opened(red), red.checkin.calls.get()
    do(client, red, "take")
    add_items(red.practice, 2, "flagged")
    quiet, confused = red.practice.items.exclude(pk=red.pk).order_by("pk")
    for item, kind in ((quiet, "third_party"), (confused, "confusion")):
        item.checkin.flags.create(
            call=call,
            kind=kind,
            turn=0,
            by_scanner=False,
            raised_at=at("09:00"),
            urgency="now" if item == confused else "never",
            needs_alert=False,
        )
    assert names(lists_on(client)["Needs You"]) == ["Edith", "Number2", "Number1"]
    assert "The duty contact was not alerted" in words_on(client.get(address_of(quiet)))


def test_a_flags_page_says_who_was_alerted_and_when(stage):
    item = rung(stage, RED_FLAG)
    stage.run_until(at("10:20"))
    client = opened(item)
    shown = words_on(client.get(address_of(item)))
    assert "The duty contact was alerted by SMS today at 10" in shown
    assert "The second contact was alerted by SMS today at 10:15am" in shown
    assert "Follow the Practice's own procedure for anything urgent." in shown
    Message.objects.update(sent_at=None, delivered_at=None)
    assert "The duty contact has not been alerted." in words_on(client.get(address_of(item)))


@pytest.mark.parametrize(
    ("reply", "said"),
    [("Yes.", "said it needs help straight away"), ("I don't know.", "no clear “no”")],
)
def test_a_doubt_says_how_she_answered(stage, reply, said):
    item = rung(stage, {"feeling": ["Something's not right."], "doubt": [reply]})
    client = opened(item)
    assert said in lists_on(client)["Needs You"][0].reason
    assert "Doubt (words that may be alarming" in words_on(client.get(address_of(item)))


def test_an_overdue_promise_says_so(stage):
    patient = arrange(stage)
    staff = reviewer(patient.practice)
    client = signed_in(staff)
    promises.add(patient, at("09:00"), by=staff)
    assert [row.tag for row in lists_on(client)["Needs You"]] == ["Promise"]
    clock.set_to(at("09:30"))
    (row,) = lists_on(client)["Needs You"]
    assert (row.tag, row.colour) == ("Overdue", "red")
    assert "This call is overdue" in words_on(client.get(row.url))


def test_a_communication_need_is_shown_and_can_be_met_another_way(stage):
    staff = reviewer(arrange(stage).practice)
    patients.record_need(
        Patient.objects.get(), need_kind="other", need_note="Deaf, text only", by=staff
    )
    stage.run_until(at("08:01"))
    client = signed_in(staff)
    address = lists_on(client)["Needs You"][0].url
    for page in ("/", "/today/", address):
        shown = words_on(client.get(page))
        assert "Communication need: Deaf, text only" in shown and "Ring them" not in shown
    done = client.post(address, {"action": "ring", "result": "other_way"}, follow=True)
    assert "Record another call" in words_on(done)


@pytest.mark.parametrize(
    ("change", "why"),
    [({"paused_reason": "staff"}, "is paused"), ({"held_for_red_flags": True}, "not been rung")],
)
def test_today_says_why_nobody_is_being_rung(stage, change, why):
    client = signed_in(reviewer(arrange(stage).practice))
    stage.run_until(at("08:01"))
    assert "plans to ring today at 10am" in lists_on(client, "/today/")["Still to ring"][0].reason
    Practice.objects.update(**change)
    assert why in lists_on(client, "/today/")["Still to ring"][0].reason


def test_a_tried_sentence_is_explained_in_plain_words(practice):
    client = signed_in(reviewer(practice, role="admin"))
    sent = {"sentence": "Something's not right.", "question": "worry"}
    shown = words_on(client.post("/wording/versions/0/try/", sent))
    assert "This is a Doubt." in shown and "of the list:" in shown
