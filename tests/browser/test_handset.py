"""The demo's handset, in a real `holdfor demo`."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

MANAGE = Path(__file__).parents[2] / "manage.py"


@pytest.fixture
def demo_link():
    command = [
        sys.executable,
        MANAGE,
        "demo",
        "--no-browser",
        "--speed",
        "30",
        "--today",
        "2027-03-11",
    ]
    environment = {k: v for k, v in os.environ.items() if k != "DJANGO_SETTINGS_MODULE"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as demo:
        try:
            yield next(line.strip() for line in demo.stdout if "http://" in line)
        finally:
            demo.terminate()


def test_a_visitor_plays_the_patient_and_then_reception(demo_link, page, check_page):
    def hear(words):
        expect(page.get_by_role("region", name="The call")).to_contain_text(words, timeout=60_000)

    def say(words):
        page.get_by_label("What you say").fill(words)
        with page.expect_navigation():
            page.keyboard.press("Enter")

    page.goto(demo_link)
    page.get_by_role("link", name="Take a call yourself").click()
    check_page("empty-handset")
    page.get_by_role("button", name="Ring me as a patient").click()
    hear("Alex")
    say("Yes, speaking")
    hear("good time")
    page.get_by_role("button", name="1", exact=True).click()
    hear("better")
    say("I have a pain in my chest")
    hear("nine nine nine")
    check_page("handset")

    page.get_by_role("link", name="Board", exact=True).click()
    expect(page.get_by_role("listitem").filter(has_text="Alex")).to_contain_text("Ring now")

    page.get_by_role("link", name="Take a call yourself").click()
    page.get_by_role("button", name="Hang up").click()
    expect(page.get_by_role("region", name="The call")).to_contain_text("ended")
    page.get_by_role("button", name="Answer the booking line").click()
    page.get_by_role("region", name="The call").get_by_role("link", name="board").click()
    wants_seen = "My knee is still very stiff on the stairs."
    page.get_by_role("listitem").filter(has_text=wants_seen).get_by_role("link").first.click()
    page.get_by_role("button", name="See what reception will hear").click()
    page.get_by_role("button", name="Grant the Release").click()
    page.get_by_role("link", name="Take a call yourself").click()
    hear("You have picked up")
    say("Reception, how can I help?")
    hear("This is an automated call")
    say("I can do Wednesday the 17th at ten past nine")
    hear("I'll take")
