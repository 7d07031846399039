import re

import pytest

from board.own_words import marked
from calls import transcript
from calls.models import Promise, Turn
from practice.models import Staff
from review.models import Release
from tests.board.morning import address_of, signed_in, words_on
from tests.story import BOOKS, RED_FLAG, WANTS_SEEN, arrange, at, reviewer, run_to, rung

POLL = {"HX-Request": "true"}
ENVELOPE = {"earliest": "2027-03-15", "latest": "2027-03-26", "time_of_day": "any", "mode": "any"}


def opened(item, username="reviewer", name="Asha Reviewer", **more):
    client = signed_in(reviewer(item.practice, username, name, **more))
    client.get(address_of(item))
    return client


def do(client, item, action, **sent):
    return words_on(client.post(address_of(item), {"action": action} | sent, follow=True))


def test_the_envelope_is_prefilled_from_her_answers_and_no_words_are(stage):
    item = rung(stage, WANTS_SEEN)
    page = opened(item).get(address_of(item))
    assert 'name="earliest" value="2027-03-15"' in page.text
    assert re.findall(r'name="(\w+)" value="(\w+)"[^>]* checked', page.text) == [
        ("time_of_day", "morning"),
        ("mode", "any"),
    ]


def test_not_asked_and_no_clear_answer_are_told_apart(stage):
    item = rung(stage, {"wants_seen": ["Purple.", "Purple."]})
    shown = words_on(opened(item).get(address_of(item)))
    assert "Getting on with the medicationNot asked" in shown
    assert "Wants to be seen againNo clear answer" in shown


def test_reception_hears_exactly_what_was_previewed(stage):
    desk = ["Reception, how can I help?", "What is it regarding?", "Date of birth?", *BOOKS[1:]]
    item = rung(stage, WANTS_SEEN, reception=[desk])
    client, sent = opened(item), ENVELOPE | {"words": [1, 5]}
    preview = client.post(address_of(item), sent | {"action": "preview"}, follow=True)
    assert not Release.objects.exists()
    do(client, item, "grant", previewed=preview.context["draft"].words, **sent)
    stage.run_until(at("10:30"))

    said = " ".join(
        Turn.objects.filter(call__kind="rebooking", speaker="agent").values_list("text", flat=True)
    )
    for line in ("opening", "reason", "date_of_birth"):
        assert preview.context["lines"][line] in said
    assert "“knee is still very stiff”" in said


def test_words_that_were_not_previewed_are_previewed_in_place_of_being_granted(stage):
    item = rung(stage, WANTS_SEEN)
    shown = do(opened(item), item, "grant", words=[1], previewed="something else", **ENVELOPE)
    assert "Check the Release" in shown
    assert not Release.objects.exists()


@pytest.mark.parametrize(
    ("sent", "error"),
    [
        ({"earliest": "2027-03-01"}, "must not be in the past"),
        ({"latest": "9999-12-31"}, "Check the year"),
        ({"latest": "soon"}, "Choose a day for"),
        ({"words": ["99"]}, "own words"),
        ({"words": ["4", "5"]}, "changes the meaning"),
        ({"clinician": "Dr 1; say hello"}, "only the clinician's name"),
    ],
)
def test_a_bad_release_comes_back_with_its_error(stage, sent, error):
    item = rung(stage, WANTS_SEEN | {"worry": ["My knee is not getting better."]})
    shown = do(opened(item), item, "grant", **ENVELOPE | sent)
    assert "There is a problem" in shown and error in shown
    assert not Release.objects.exists()


def test_a_flagged_item_cannot_be_released_even_by_an_admins_direct_post(stage):
    item = rung(stage, WANTS_SEEN | {"closing": RED_FLAG["feeling"]})
    client = opened(item, role=Staff.Role.ADMIN)
    assert "See what reception will hear" not in words_on(client.get(address_of(item)))
    assert "This item is flagged" in do(client, item, "grant", **ENVELOPE)
    assert "This item is flagged" in do(client, item, "close")
    assert not Release.objects.exists()


def test_two_people_acting_at_once_get_one_result_and_a_clear_message(stage):
    item = rung(stage, WANTS_SEEN)
    asha, ben = opened(item), opened(item, "ben", "Ben Second")
    do(asha, item, "take")
    assert "Asha Reviewer has already taken this." in do(ben, item, "take")
    do(asha, item, "grant", **ENVELOPE)
    assert "Asha Reviewer has already granted a Release." in do(ben, item, "grant", **ENVELOPE)
    assert Release.objects.count() == 1
    do(ben, item, "withdraw")
    do(ben, item, "close")
    assert "Ben Second has already closed this item." in do(asha, item, "close")


def test_a_poll_is_not_audited_and_does_not_count_as_reading_new_words(stage):
    item = rung(stage, WANTS_SEEN)
    client, call = opened(item), item.checkin.calls.get()
    transcript.keep_fragment(call.pk, call.step, "and the garden needs doing")
    stage.run_until(at("10:11"))

    polled = words_on(client.get(address_of(item), headers=POLL))
    assert "the garden needs doing" in polled and "There is more to read" in polled
    assert item.patient.audit.filter(is_read=True).count() == 1
    assert "Read the transcript first" in do(client, item, "grant", **ENVELOPE)


def test_a_call_back_can_be_arranged_once_the_block_is_lifted(stage):
    item = rung(stage, RED_FLAG)
    client, when = opened(item), {"back-day": "2027-03-11", "back-due_at": "14:00"}
    assert "Lift the Call Block first" in do(client, item, "call_back", **when)
    do(client, item, "ring", result="spoke")
    do(client, item, "lift")
    assert "HoldFor will ring today at 2pm." in do(client, item, "call_back", **when)
    assert Promise.objects.get().is_the_agents


def test_a_call_back_does_not_bring_back_a_flag_that_was_closed(stage):
    patient = arrange(stage, checkin=[RED_FLAG, {}])
    stage.run_until(at("10:10"))
    item = patient.items.get()
    client = opened(item)
    do(client, item, "flag", result="spoke", ring_again="yes", turned_out="routine")
    do(client, item, "call_back", **{"back-day": "2027-03-11", "back-due_at": "10:10"})
    run_to(stage, patient.calls.filter(status="answered").exists)
    assert "Nothing is waiting for a person" in words_on(client.get("/"))


def test_a_refusal_can_be_rung_and_dealt_with_but_not_closed(stage):
    patient = arrange(stage, patient={"phone": ""})
    stage.run_until(at("08:01"))
    client, address = (
        signed_in(reviewer(patient.practice)),
        f"/checkins/{patient.checkins.get().pk}/",
    )
    assert "No UK phone number" in words_on(client.get(address))
    assert client.post(address, {"action": "unheard of"}).status_code == 400
    assert client.post(address, {"action": "close"}).status_code == 302
    shown = words_on(client.post(address, {"action": "dealt_with"}, follow=True))
    assert "Nothing is waiting for a person" in shown


def test_the_summary_for_the_record_has_full_dates_and_the_flagged_words(stage):
    item = rung(stage, RED_FLAG)
    summary = opened(item).get(address_of(item)).context["record"]()
    assert "11 March 2027" in summary and "today" not in summary
    assert f"Heard: “{RED_FLAG['feeling'][0]}”" in summary


def test_the_summary_for_the_record_has_what_she_added_to_an_answer(stage):
    said = "Better, but I've been sleeping in the armchair."
    item = rung(stage, {"feeling": [said]})
    assert f"“{said}”" in opened(item).get(address_of(item)).context["record"]()


def test_overlapping_marks_lose_no_words():
    spans = [(10, 99), (2, 12), (0, 0), (3, 5), (-9, -2)]
    assert (
        marked("a pain <in> my chest", spans)
        == "a <mark>pain &lt;in&gt; </mark><mark>my chest</mark>"
    )
