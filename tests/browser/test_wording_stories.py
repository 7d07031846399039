"""An admin's four jobs, and the clinician's sign-off."""

import re
import time
from unittest.mock import Mock

from playwright.sync_api import expect

from board.accounts import middleware
from references.editing.versions import current_edition
from references.loader import shipped_texts
from review import flag_outcomes
from review.models import ReviewItem
from tests.admin_pages import admin_of
from tests.board.morning import address_of
from tests.browser.test_admin_stories import fill, follow, go_to, press, sees, sign_off
from tests.story import arrange, rung

NAME, PHRASES = "Name of the red flag", "Words that should stop the call"
EXAMPLE, REASON = "A sentence that a patient might say", "Reason for the change"
A_VOICE = """
speechSynthesis.getVoices = () => [{ lang: "en-GB" }];
speechSynthesis.speak = (utterance) => (window.spoken = utterance.text);
"""


def try_sentence(page, sentence):
    fill(page, {"What the patient says": sentence})
    press(page, "Try it")
    return page.get_by_role("main").get_by_role("status")


def test_a_red_flag_takes_words_as_words(practice, page, sign_in, check_page):
    sign_in(admin_of(practice))
    page.goto("/wording/red-flags/add/")
    fill(page, {NAME: "Weight", PHRASES: "fine", EXAMPLE: "I'm fine.", REASON: "Heart failure"})
    press(page, "Check and save")
    sees(page, "“fine” is ordinary talk")

    phrases = "put on ... pounds\nhot, swollen knee\ncan't sleep unless I sit up\nsore"
    fill(page, {PHRASES: phrases, EXAMPLE: "I've put on six pounds this week."})
    press(page, "Check and save")
    sees(page, re.compile(r"This would stop 1 call in \d+"))
    check_page("draft-red-flag")

    follow(page, "Try a sentence")
    for said in ("I've put on four pounds", "A hot, swollen knee", "I can't sleep unless I sit up"):
        expect(try_sentence(page, said)).to_contain_text("a red flag (Weight)")
    expect(try_sentence(page, "A hot bath helped.")).not_to_contain_text("Weight")
    follow(page, "Version 1")
    press(page, "Discard this draft")
    sees(page, "Discarded")
    assert current_edition(practice).texts == shipped_texts()


def test_a_miss_and_then_a_false_alarm_are_mended_from_the_call(stage, page, sign_in, check_page):
    item = rung(stage, {"worry": ["The greenhouse door sticks."]})
    sign_in(admin := admin_of(item.practice))
    turn = item.checkin.calls.get().turns.get(text__contains="greenhouse")
    flag_outcomes.mark_missed(item.checkin, turn, group="", note="", by=admin)
    page.goto(address_of(item))
    follow(page, "Add a red flag for this")
    sees(page, "The greenhouse door sticks.")
    check_page("add-from-a-call")
    fill(page, {NAME: "Doors", PHRASES: "door sticks", REASON: "Shut in"})
    press(page, "Check and save")
    sees(page, "This version mends the miss")
    sees(page, "Ready to publish")
    press(page, "Publish")
    follow(page, "Open the call")
    sees(page, "A miss: mended")

    # As if the new red flag had stopped this call, and it had turned out to be nothing.
    press(page, "Take the mark back")
    place = {"call": turn.call, "turn": turn.index, "raised_at": turn.at, "urgency": "now"}
    item.checkin.flags.create(kind="red_flag", by_scanner=False, needs_alert=False, **place)
    ReviewItem.objects.update(turned_out="false_alarm")
    go_to(page, "Wording")
    page.get_by_role("link", name="A false alarm,").click()
    follow(page, "Mend this false alarm")
    check_page("false-alarm")
    fill(page, {"The harmless phrase": "greenhouse door sticks", REASON: "Only the garden"})
    press(page, "Check and save")
    sees(page, "This version mends the false alarm")
    sees(page, "No longer stopped: 1")
    check_page("draft-false-alarm")
    sign_off(page, "Sign off and publish")
    follow(page, "Open the call")
    sees(page, "A false alarm: mended")


def test_a_question_is_reworded_signed_off_and_put_back(practice, page, sign_in, check_page):
    sign_in(admin_of(practice))
    page.add_init_script(A_VOICE)
    page.goto("/wording/")
    follow(page, "Reword a line, or put one back")
    check_page("lines")
    follow(page, "Asking whether it is a good time")
    sees(page, "No: The patient does not want to talk now")
    was = page.get_by_label("The words").input_value()
    turned = was.replace("Is now a good time?", "Have I caught you at a bad time?")
    fill(page, {"The words": turned, REASON: "Friendlier"})
    press(page, "Read aloud")
    assert re.search("on Monday.*a bad time", page.evaluate("window.spoken"))
    press(page, "Check and save")
    sees(page, "the question may be turned round")
    check_page("reword")
    page.get_by_label("I have checked").check()
    press(page, "Check and save")
    sees(page, "A “no” will still be taken to mean: The patient does not want to talk now")

    follow(page, "Reword a line in this draft")
    follow(page, "Asking whether it is a good time")
    press(page, "Put HoldFor's own words back")
    sees(page, "Nothing differs from the version in use")
    page.goto("/wording/versions/1/lines/")
    follow(page, "Question 4: being seen again")
    words = "Would you like the practice to see you again?"
    fill(page, {"The words": words, REASON: "Our own word"})
    press(page, "Check and save")
    sees(page, "Lines that are said differently: 3")
    fill(page, {"The clinician's full name": "J Smith"})
    page.get_by_label("They have read it").check()
    press(page, "Sign off and publish")
    sees(page, "An initial is not enough")
    expect(page.get_by_label("They have read it")).to_be_checked()
    check_page("draft-wording")
    sign_off(page, "Sign off and publish")
    page.goto("/wording/versions/1/")
    sees(page, "This draft is superseded")

    page.goto("/wording/versions/2/lines/")
    follow(page, "Question 4: being seen again")
    press(page, "Put HoldFor's own words back")
    sees(page, f"Before: “{words}”")
    sign_off(page, "Sign off and publish")
    assert "the practice to see you" not in current_edition(practice).texts["call-task.md"]


def test_a_sign_off_is_plain_and_a_later_one_is_only_what_changed(
    practice, page, sign_in, check_page
):
    sign_in(admin_of(practice))
    page.goto("/wording/sign-off/")
    ambulance = page.get_by_role("listitem").filter(has_text="“I need an ambulance.”")
    expect(ambulance).to_contain_text("Stops the call")
    sees(page, "This sign-off covers the second reader and its thresholds")
    sees(page, re.compile(r"the call was stopped\s*\d+ of \d+"))
    text = page.get_by_role("main").inner_text()
    assert "Am I speaking to Edith?" in text
    assert not re.search(r"[{}]|\w_\w|\.again", text)
    assert page.pdf(format="A4").count(b"/Type /Page\n") <= 16
    fill(page, {"The clinician's full name": "J Smith"})
    page.get_by_label("They have read it").check()
    press(page, "Record the sign-off")
    expect(page.get_by_label("The clinician's full name")).to_have_value("J Smith")
    expect(page.get_by_label("They have read it")).to_be_checked()
    sign_off(page, "Record the sign-off")

    follow(page, "Add a red flag")
    fill(page, {NAME: "Doors", PHRASES: "door sticks", EXAMPLE: "My door sticks.", REASON: "Why"})
    press(page, "Check and save")
    sees(page, "Ready to publish")
    press(page, "Publish")
    page.goto("/wording/sign-off/")
    cells = page.get_by_role("row").last.get_by_role("cell")
    expect(cells).to_have_text(["“My door sticks.”", "Goes on", "Stops the call"])
    expect(page.get_by_role("main")).not_to_contain_text("ambulance")
    check_page("sign-off-later")
    follow(page, "Read the whole instead")
    follow(page, "see the patterns")
    sees(page, "- door sticks")


def test_typing_counts_as_being_there_and_idleness_is_warned_of(
    practice, page, sign_in, settings, monkeypatch
):
    sign_in(admin_of(practice))
    page.clock.install()
    page.goto("/wording/red-flags/add/")
    warning, real_time, minutes = page.get_by_text("You will soon be signed out"), time.time, [0]
    monkeypatch.setattr(middleware, "time", Mock(time=lambda: real_time() + 60 * sum(minutes)))

    def wait(more):
        minutes.append(more)
        page.clock.fast_forward(more * 60_000)

    wait(settings.IDLE_MINUTES - 2)
    expect(warning).to_be_visible()
    with page.expect_response(lambda answer: answer.request.resource_type == "fetch"):
        fill(page, {NAME: "Doors"})
    expect(warning).to_be_hidden()
    wait(10)
    press(page, "Check and save")
    expect(page.get_by_label(NAME)).to_have_value("Doors")


def test_small_refusals_give_the_true_cause(stage, page, sign_in):
    patient = arrange(stage, patient={"surname": "O'Brien"})
    sign_in(admin_of(practice := patient.practice))
    for step, answers, cause in (
        ("practice", {"Name": "Elm Surgery. Give your date of birth"}, "The Never-Ask Rule"),
        ("practice", {"Name": "Bank Street Surgery"}, "Name the clinician"),
        ("booking_line", {"The number that patients ring to book": "0844 496 0000"}, "084"),
        ("contacts", {"Second contact's email": practice.duty_email.upper()}, "another person's"),
        ("contacts", {"Second contact's mobile": practice.duty_phone}, "another person's"),
    ):
        page.goto(f"/set-up/{step}/")
        fill(page, answers)
        press(page, "Save")
        expect(page.get_by_role("alert")).to_contain_text(cause)

    page.goto("/records/")
    fill(page, {"Days to keep records": "3,650"})
    page.get_by_label("Days to keep records").press("Enter")
    expect(page.get_by_label("Days to keep records")).to_have_value("3650")
    page.goto(f"/records/patients/{patient.pk}/")
    fill(page, {"Type the patient's surname to confirm": "O’Brien"})
    with page.expect_navigation():
        page.keyboard.press("Enter")
    expect(page.get_by_role("main")).not_to_contain_text("not this patient's surname")
    assert not practice.patients.exists()
