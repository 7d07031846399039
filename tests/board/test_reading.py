"""A board that can be read without opening things, and what is done with each kind of call."""

import pytest

from calls import promises, transcript
from checkin.models import CheckIn, Flag
from practice.patients import is_blocked
from rehearsal import clock
from review import assignment, items
from review.models import MissedFlag, ReviewItem, StaffCall, Standing
from review.standings import Event, move
from tests.board.morning import address_of, busy_morning, item_of, lists_on, signed_in, words_on
from tests.board.test_board import names
from tests.board.test_item import ENVELOPE, do, opened
from tests.story import RED_FLAG, THURSDAY, WANTS_SEEN, arrange, at, reviewer, rung

FRIDAY = THURSDAY.replace(day=12)
TOGETHER = "/read-together/"


def judged(item, **found):
    """Its item, had the two readers found this in her reply to how she feels."""
    turn = item.checkin.calls.get().turns.filter(speaker="other", line="feeling").last()
    place = {"call": str(turn.call_id), "turn": turn.index, "start": 0, "end": 5}
    marks = {name: [place | {"kind": "red_flag"} | more] for name, more in found.items()}
    CheckIn.objects.filter(pk=item.checkin_id).update(needs_review=True, all_plain=False, **marks)
    items.write_item(item.checkin_id, clock.now())
    return ReviewItem.objects.get(pk=item.pk)


def together(client):
    return [item.patient.first_name for item, _ in client.get(TOGETHER).context["calls"]]


def test_a_row_shows_her_age_and_her_own_words(stage):
    item = rung(stage, WANTS_SEEN)
    shown = words_on(signed_in(reviewer(item.practice)).get("/"))
    assert "Edith Marsh Age 85" in shown and f"“{WANTS_SEEN['worry'][0]}”" in shown


def test_a_ramble_is_cut_round_the_words_that_fired(stage):
    ramble = "Well the bus was late and the garden wants doing. " * 8
    item = rung(
        stage, {"feeling": [f"{ramble}I've had a pain in my chest since last night. {ramble}"]}
    )
    (row,) = lists_on(signed_in(reviewer(item.practice)))["Needs You"]
    assert "chest</mark>" in row.words and row.words.count("…") == 2 and len(row.words) < 320


def test_a_mention_shows_its_words_and_is_in_needs_you_an_hour_before_closing(stage):
    item = judged(rung(stage), mentions={})
    client = signed_in(reviewer(item.practice))
    clock.set_to(at("17:29"))
    (row,) = lists_on(client)["To read"]
    assert row.tag == "Read today" and "<mark>" in row.words and not together(client)
    clock.set_to(at("17:30"))
    assert names(lists_on(client)["Needs You"]) == ["Edith"]
    assert "Mention (the list matched" in words_on(client.get(address_of(item)))


def test_a_red_flag_that_became_a_doubt_comes_next_after_the_flags(stage):
    client = signed_in(busy_morning(stage))
    judged(item_of("Dorothy"), doubts={"was_red_flag": True})
    rows = [row for row in lists_on(client)["Needs You"] if not row.waited]
    assert names(rows)[:2] == ["Dorothy", "Nasreen"]
    assert names(lists_on(client)["Needs You"])[0] == "Albert"


def test_a_question_about_tablets_does_not_look_like_chest_pain(stage):
    item = rung(stage, RED_FLAG)
    client = opened(item)
    assert lists_on(client)["Needs You"][0].tag == "Ring now"
    assert "news-urgent" in client.get("/pulse/").text
    Flag.objects.update(kind="clinical_question", urgency="soon")
    (row,) = lists_on(client)["Needs You"]
    assert (row.tag, row.colour) == ("Ring today", "yellow")
    assert "news-urgent" not in client.get("/pulse/").text
    assert "talk-urgent" not in client.get(address_of(item)).text


def test_the_item_shows_what_each_reader_made_of_a_turn_as_it_was_stored(stage):
    item = rung(stage, RED_FLAG)
    call = item.checkin.calls.get()
    (record,) = call.state["readers"].values()
    record["second_reader"] = {"red_flag": "unsure", "third_party": "calm", "version": "old"}
    call.save()
    shown = words_on(opened(item).get(address_of(item)))
    assert "chest”: a red flag (" in shown and "It could not rule out a red flag." in shown


def test_a_flag_is_dealt_with_in_one_form(stage):
    item = rung(stage, RED_FLAG)
    client, sent = opened(item), {"result": "passed_on", "ring_again": "yes"}
    assert "Select what it turned out to be" in do(client, item, "flag", **sent)
    sent["turned_out"] = "same_day"
    assert "name of the clinician" in do(client, item, "flag", **sent)
    assert not StaffCall.objects.exists()
    assert "You closed the item" in do(client, item, "flag", clinician="Dr Patel", **sent)
    item.refresh_from_db()
    assert (item.turned_out, StaffCall.objects.get().clinician) == ("same_day", "Dr Patel")
    assert not is_blocked(item.patient_id)


def test_a_flag_stays_open_until_she_is_reached_and_its_outcome_is_known(stage):
    item = rung(stage, RED_FLAG)
    client, sent = opened(item), {"ring_again": "yes", "turned_out": "routine"}
    assert "It stays flagged until" in do(client, item, "flag", result="no_answer", **sent)
    assert is_blocked(item.patient_id)
    shown = do(client, item, "flag", result="spoke", ring_again="no", turned_out="not_known")
    assert "Finish with the flag" in shown
    assert "You closed" in do(client, item, "flag", ring_again="no", turned_out="false_alarm")
    assert is_blocked(item.patient_id) and StaffCall.objects.count() == 2


def test_any_call_can_be_marked_as_one_that_should_have_been_flagged(stage):
    item = rung(stage, WANTS_SEEN)
    client, turn = opened(item), item.checkin.calls.get().turns.get(speaker="other", line="worry")
    do(client, item, "close")
    assert "Select the words" in do(client, item, "mark_missed", **{"missed-turn": "999999"})
    assert "Asha Reviewer marked" in do(client, item, "mark_missed", **{"missed-turn": turn.pk})
    assert MissedFlag.objects.get().turn == turn
    do(client, item, "unmark_missed")
    assert not MissedFlag.objects.exists()


@pytest.mark.parametrize("sent", [{"action": "close"}, {"action": "grant", **ENVELOPE}])
def test_closing_or_releasing_an_item_opens_the_next_that_nobody_has(stage, sent):
    staff = busy_morning(stage)
    client, edith = signed_in(staff), item_of("Edith")
    for flagged in staff.practice.items.filter(flagged=True):
        assignment.take(flagged.checkin, by=reviewer(staff.practice, "ben", "Ben Second"))
    client.get(address_of(edith))
    sent_to = client.post(address_of(edith), sent)["Location"]
    assert sent_to == address_of(item_of("Nasreen"))


@pytest.mark.parametrize(
    ("calls", "is_together"),
    [
        ([{}], True),
        (["no_answer"], True),
        ([{"greeting": ["<hangup>"]}], False),
        ([{"worry": ["<hangup>"]}], False),
        ([{"feeling": ["Worse."]}], False),
        ([{"worry": ["The garden wants doing."]}], False),
    ],
)
def test_only_unanswered_calls_and_calm_ones_are_read_together(stage, calls, is_together):
    patient = arrange(stage, checkin=calls)
    stage.run_until(at("13:00"))
    assert patient.items.exists()
    assert bool(together(signed_in(reviewer(patient.practice)))) == is_together


def test_a_calm_call_that_ended_in_a_hang_up_joins_them_once_no_words_are_known_lost(stage):
    item = rung(stage, {"closing": ["<hangup>"]})
    client = signed_in(reviewer(item.practice))
    assert judged(item).standing == Standing.CHECKING and not together(client)
    stage.run_until(at("10:20"))
    item.refresh_from_db()
    assert item.standing == Standing.TO_READ and together(client) == ["Edith"]


def test_the_page_shows_all_that_was_said_and_closes_in_the_readers_name(stage):
    staff = busy_morning(stage)
    stage.run_until(at("10:35"))
    client, dorothy, albert = signed_in(staff), item_of("Dorothy"), item_of("Albert")
    shown = words_on(client.get(TOGETHER))
    said = dorothy.checkin.calls.get().turns.filter(speaker="other").exclude(text="")
    assert said and all(turn.text in shown for turn in said)
    assert dorothy.patient.audit.filter(is_read=True, staff=staff).exists()

    sent = {"item": [dorothy.pk, albert.pk, "x", "9" * 30]}
    assert "1 was left alone" in words_on(client.post(TOGETHER, sent, follow=True))
    assert (item_of("Dorothy").closed_by, item_of("Albert").closed_by) == (staff, None)


def test_someone_unticked_moves_to_be_read_singly(stage):
    item = rung(stage)
    client = signed_in(reviewer(item.practice))
    assert together(client) == ["Edith"]
    client.post(TOGETHER, {"shown": item.pk})
    assert not together(client) and names(lists_on(client)["To read"]) == ["Edith"]


@pytest.mark.parametrize("meanwhile", ["taken", "promised", "more words"])
def test_one_that_changed_after_it_was_shown_is_not_closed_with_the_rest(stage, meanwhile):
    item = rung(stage)
    client, ben = signed_in(reviewer(item.practice)), reviewer(item.practice, "ben", "Ben Second")
    assert together(client) == ["Edith"]
    if meanwhile == "taken":
        assignment.take(item.checkin, by=ben)
    elif meanwhile == "promised":
        promises.add(item.patient, at("15:00"), by=ben)
    else:
        call = item.checkin.calls.get()
        transcript.keep_fragment(call.pk, call.step, "thank you")
        stage.run_until(clock.now())
    assert "1 was left alone" in words_on(client.post(TOGETHER, {"item": item.pk}, follow=True))


def test_next_morning_they_are_one_row_in_needs_you_and_still_close_together(stage):
    client = signed_in(reviewer(rung(stage).practice))
    clock.set_to(at("08:00", FRIDAY))
    (row,) = lists_on(client)["Needs You"]
    assert (row.title, row.url) == ("1 call", TOGETHER)
    assert "Read and close them together" in words_on(client.get("/"))


def test_a_move_that_is_not_in_the_table_is_refused(stage):
    item = rung(stage, RED_FLAG)
    with pytest.raises(ValueError, match="cannot move"):
        move(item, Event.RELEASE_GRANTED, Standing.REBOOKING)
    move(item, Event.REBOOKING_ENDED, Standing.BOOKED)
    assert item.standing == Standing.FLAGGED
