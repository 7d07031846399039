"""A Reviewer's day, as they would live it."""

import re

import pytest
from playwright.sync_api import expect

from calls.models import Promise
from checkin.models import Flag
from holdfor import tasks
from practice.patients import is_blocked
from review.models import Release
from tests.board.morning import address_of
from tests.story import BOOKS, RED_FLAG, WANTS_SEEN, arrange, at, reviewer, run_to, rung

expect.set_options(timeout=15_000)


def press(page, name):
    page.get_by_role("button", name=name).click()


def tab_to(page, target):
    for _ in range(60):
        page.keyboard.press("Tab")
        if target.evaluate("each => each === document.activeElement"):
            return
    raise AssertionError(f"Tab never reaches {target}")


def enter(page, role, name):
    tab_to(page, page.get_by_role(role, name=name).first)
    with page.expect_navigation():
        page.keyboard.press("Enter")


def test_a_flag_arrives_while_typing_and_is_seen_through(stage, page, sign_in):
    patient = arrange(stage, checkin=[RED_FLAG])
    sign_in(reviewer(patient.practice))
    page.goto("/")
    page.get_by_label("Find a patient").press_sequentially("Okaf")

    run_to(stage, Flag.objects.exists)
    tasks.sweep_alerts()
    expect(page).to_have_title(re.compile(r"^\(1 flag\) Board"))
    expect(page.get_by_role("link", name="Edith Marsh")).to_be_visible()
    expect(page.get_by_label("Find a patient")).to_be_focused()
    expect(page.get_by_label("Find a patient")).to_have_value("Okaf")

    page.get_by_role("link", name="Edith Marsh").click()
    expect(page.locator(".talk mark").first).to_contain_text("chest")
    press(page, "Take this")
    expect(page.get_by_text("Taken by you")).to_be_visible()
    page.get_by_label("Note (optional)").fill("Passed to the duty doctor")

    stage.run_until(at("10:10"))
    expect(page.get_by_role("link", name="This page has changed")).to_be_visible()
    expect(page.get_by_label("Note (optional)")).to_have_value("Passed to the duty doctor")

    page.get_by_label("I passed it to a clinician").check()
    page.get_by_label("Which clinician has it?").fill("Dr Patel")
    page.get_by_label("Yes", exact=True).check()
    page.get_by_label("Seen that day").check()
    press(page, "Record this")
    expect(page.get_by_text("That is recorded. Read the transcript first")).to_be_visible()
    press(page, "Record this")
    expect(page.get_by_text("Nothing is waiting for a person")).to_be_visible()
    assert not is_blocked(patient.pk)


def test_back_after_granting_a_release_shows_the_item(stage, page, sign_in):
    item = rung(stage, WANTS_SEEN)
    sign_in(reviewer(item.practice))
    page.goto(f"/checkins/{item.checkin_id}/")
    expect(page.get_by_text("No words are selected")).to_be_visible()
    page.get_by_role("button", name="Select all the words").click()
    expect(page.get_by_text("No words are selected")).to_be_hidden()
    press(page, "See what reception will hear")
    press(page, "Grant the Release")
    page.go_back()
    expect(page.get_by_role("button", name="Withdraw the Release")).to_be_visible()


def test_a_release_becomes_a_booking_by_keyboard_alone(stage, page, sign_in):
    item = rung(stage, WANTS_SEEN, reception=[BOOKS])
    sign_in(reviewer(item.practice))
    page.goto("/")
    enter(page, "link", "Edith Marsh")
    tab_to(page, page.get_by_role("checkbox", name="My"))
    for key in ["Space", *["ArrowRight"] * 5, "Space"]:
        page.keyboard.press(key)
    enter(page, "button", "See what reception will hear")
    expect(page.locator(".script")).to_contain_text("“My knee is still very stiff”")
    enter(page, "button", "Grant the Release")

    stage.run_until(at("10:30"))
    expect(
        page.get_by_text("Reception booked an appointment for Wednesday 17 March")
    ).to_be_visible()
    tab_to(page, page.get_by_role("radio", name="In person"))
    page.keyboard.press("Space")
    enter(page, "button", "I have yet to tell them")
    enter(page, "link", "Print a large-print letter")
    expect(page.locator(".letter")).to_contain_text("Wednesday 17 March 2027")
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="A4"))) == 1


def test_a_release_takes_four_clicks(stage, page, sign_in):
    sign_in(reviewer(rung(stage, WANTS_SEEN).practice))
    page.goto("/")
    page.get_by_role("link", name="Edith Marsh").click()
    page.get_by_role("checkbox", name="knee").drag_to(page.get_by_role("checkbox", name="stiff"))
    press(page, "See what reception will hear")
    press(page, "Grant the Release")
    expect(page.get_by_text("You granted a Release")).to_be_visible()
    assert Release.objects.get().words == "knee is still very stiff"


@pytest.fixture
def phone(page):
    """The tab as a phone. Its taps send the events that a finger does."""
    page.set_viewport_size({"width": 360, "height": 700})
    device = page.context.new_cdp_session(page)
    device.send("Emulation.setTouchEmulationEnabled", {"enabled": True})

    def tap(target):
        target.scroll_into_view_if_needed()
        box = target.bounding_box()
        point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        device.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [point]})
        device.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    return tap


def test_a_release_by_touch_keeps_the_last_word_and_opens_at_its_message(
    stage, page, sign_in, phone
):
    item = rung(stage, WANTS_SEEN)
    sign_in(reviewer(item.practice))
    page.goto(address_of(item))
    page.get_by_role("link", name="Go to what you can do").click()
    expect(page.locator("#id_earliest + output")).to_have_text("Monday 15 March")
    words = page.locator("[data-words]")
    phone(words.get_by_label("knee"))
    expect(words.locator(":checked")).to_have_count(1)
    phone(words.get_by_label("stiff"))
    expect(words.locator(":checked")).to_have_count(5)
    press(page, "See what reception will hear")
    page.reload()
    expect(page.locator(".script")).to_contain_text("“knee is still very stiff”")
    press(page, "Grant the Release")

    page.get_by_role("link", name="Go to what you can do").click()
    press(page, "Withdraw the Release")
    expect(page.get_by_text("You withdrew the Release")).to_be_in_viewport()


def test_a_release_needs_no_javascript(stage, page, sign_in):
    item = rung(stage, WANTS_SEEN)
    sign_in(reviewer(item.practice))
    page.route("**/*.js", lambda script: script.abort())
    page.goto(address_of(item))
    page.get_by_role("checkbox", name="very").check()
    page.get_by_role("checkbox", name="stairs").check()
    press(page, "See what reception will hear")
    press(page, "Grant the Release")
    expect(page.get_by_text("You granted a Release")).to_be_visible()
    assert Release.objects.get().words == "very stiff on the stairs."


def test_a_missed_promise_is_made_good(stage, page, sign_in, check_page):
    patient = arrange(stage, checkin=[{"good_time": ["Not now, ring me at two o'clock."]}])
    stage.run_until(at("17:00"))
    staff = reviewer(patient.practice)
    sign_in(staff)
    page.goto("/")
    page.get_by_role("listitem").filter(has_text="Missed Promise").get_by_role("link").click()
    expect(page.get_by_text("ring me at two o'clock")).to_be_visible()
    check_page("missed-promise")
    press(page, "I have rung them")
    expect(page.get_by_text("The Promise to Edith Marsh is done")).to_be_visible()
    expect(page.get_by_text("Missed Promise")).to_have_count(0)
    assert Promise.objects.get().closed_by == staff


def test_the_board_holds_still_for_someone_using_it(stage, page, sign_in):
    item = rung(stage, WANTS_SEEN, reception=[BOOKS])
    sign_in(reviewer(item.practice))
    page.goto("/")
    link = page.get_by_role("link", name="Edith Marsh")
    link.focus()
    place = link.bounding_box()
    item.practice.held_for_red_flags = True
    item.practice.save()
    expect(page.get_by_role("link", name="This page has changed")).to_be_visible()
    assert link.bounding_box() == place

    link.blur()
    expect(page.get_by_text("New Check-in Calls are held back")).to_be_visible()


def test_a_page_says_when_it_has_stopped_updating(page, sign_in, practice):
    sign_in(reviewer(practice))
    page.route("**/pulse/", lambda poll: poll.abort())
    page.goto("/patients/")
    expect(page.get_by_role("link", name="no longer updating")).to_be_visible()
    page.unroute("**/pulse/")
    expect(page.get_by_role("link", name="no longer updating")).to_be_hidden()


def test_the_summary_is_copied(stage, page, sign_in):
    item = rung(stage, WANTS_SEEN)
    sign_in(reviewer(item.practice))
    page.context.grant_permissions(["clipboard-read"])
    page.goto(address_of(item))
    page.get_by_text("Copy for the record").click()
    press(page, "Copy")
    assert "Feeling: About the same" in page.evaluate("navigator.clipboard.readText()")


def test_a_reviewer_accepts_the_risk_of_a_hang_up_to_grant_a_release(
    stage, page, sign_in, check_page
):
    item = rung(stage, WANTS_SEEN | {"closing": ["<hangup>"]})
    sign_in(reviewer(item.practice))
    page.goto(f"/checkins/{item.checkin_id}/")
    expect(page.get_by_label("First day")).to_have_count(0)
    check_page("last-turn")
    page.get_by_role("button", name="Accept the risk").click()
    expect(page.get_by_label("First day")).to_be_visible()
