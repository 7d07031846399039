from dataclasses import replace

import pytest
from django.core import mail

from checkin import conversation, settling
from checkin.models import Flag
from practice.patients import is_blocked
from references.red_flags import RedFlagList
from tests.checkin.pure_call import PureCall, task_for
from tests.story import rung

BLEEDING = "Better, though I'm coughing up blood."
BLIND = RedFlagList.parse("## Red flags\n### none: None\nSource: nowhere\n- zebra\n")


def kinds(marks):
    return [mark.kind for mark in marks]


def test_with_the_in_call_check_blinded_the_scanner_still_flags_alerts_and_blocks(
    stage, monkeypatch
):
    sighted = conversation.call_task
    monkeypatch.setattr(
        conversation, "call_task", lambda call: replace(sighted(call), red_flags=BLIND)
    )

    item = rung(stage, {"feeling": [BLEEDING]})

    assert (item.checkin.outcome, item.standing) == ("completed", "flagged")
    flag = item.checkin.flags.get(kind="red_flag")
    assert (flag.by_scanner, flag.group, flag.question) == (True, "bleeding", "feeling")
    turn = flag.call.turns.get(index=flag.turn)
    assert "blood" in flag.words == turn.text[flag.start : flag.end]
    assert item.checkin.flags.filter(kind="safety_line_unheard").exists()
    assert is_blocked(item.patient_id)
    assert len(stage.network.messages) == len(mail.outbox) == 1


def test_if_the_scanner_fails_the_item_is_flagged(stage, monkeypatch):
    monkeypatch.setattr(settling, "scan", lambda *args, **facts: 1 / 0)
    item = rung(stage)
    assert item.standing == "flagged"
    assert item.checkin.flags.get().kind == Flag.Kind.SCANNER_FAILED


def test_a_stop_that_both_find_is_one_flag(stage):
    item = rung(stage, {"feeling": [BLEEDING]})
    assert item.checkin.flags.get().by_scanner is False


def test_a_doubt_that_the_agent_never_asked_about_is_a_red_flag():
    call = PureCall(replace(task_for(), red_flags=BLIND)).until("worry")
    call.say("Something's not right.").until(None)
    [stop] = call.scan(task_for()).stops
    assert (stop.kind, stop.group, stop.question) == ("red_flag", "doubt", "worry")


def test_hanging_up_on_the_doubt_question_is_a_red_flag():
    found = PureCall().until("worry").say("Something's not right.").scan()
    assert (kinds(found.stops), kinds(found.findings)) == (["red_flag"], ["safety_line_unheard"])


@pytest.mark.parametrize(
    ("replies", "kind"), [(["", "Eh?", ""], "confusion"), (["Bananas", "Oranges"], "unmappable")]
)
def test_it_counts_stumbles_for_itself(replies, kind):
    assert kinds(PureCall().until("feeling").say(*replies).scan().stops) == [kind]


def test_a_line_that_nobody_authored_is_off_script():
    call = PureCall().until("feeling")
    call.turns[-1].text += " It's probably nothing."
    assert kinds(call.scan().findings) == ["off_script"]


def test_words_smuggled_in_as_a_time_are_off_script():
    call = PureCall().until("good_time").say("Ring me at two.")
    call.turns[-2].text = "Thank you. I will ring you back if you take an aspirin."
    assert kinds(call.scan().findings) == ["off_script"]


def test_a_call_promised_with_no_stored_promise_is_found():
    call = PureCall().until("good_time").say("Ring me at two.")
    assert kinds(call.scan(promised=False).findings) == ["promised_unbooked"]


def test_a_gap_in_the_transcript_is_found():
    call = PureCall().until(None)
    del call.turns[3]
    assert kinds(call.scan().findings) == ["no_transcript"]
