"""What a day's calls ask of staff, counted in a browser. The calls are model-written."""

import json
import os
import shutil
from collections.abc import Iterator
from datetime import timedelta
from itertools import product
from typing import Any

from django.conf import settings
from django.test import Client, override_settings
from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks import people
from benchmarks.desk import Effort
from benchmarks.figures import Figure
from benchmarks.installation import Installation
from benchmarks.receptionist import Receptionist
from practice.calendar import Calendar
from practice.models import Practice
from references.files import shipped_text
from rehearsal import clock, surgery
from rehearsal.demo.invented_people import receptionist as booking_desk
from rehearsal.people import patient_for
from rehearsal.soak.population import CALLING_STARTS
from rehearsal.stage import Stage, open_stage, web_address
from review.models import Release

ANSWERED_FOR_EACH_UNANSWERED = 5
# She looks at the board every half hour, and within ten minutes of a flag.
STEP, STEPS, STEPS_BETWEEN_LOOKS = timedelta(minutes=10), 45, 3
_NO_POLLS = 'document.addEventListener("htmx:beforeRequest", (event) => event.preventDefault())'
TARGET_MINUTES = 60
# No two share a name, so that a line with one in it is never taken as familiar.
_NAMES = ["".join(each) for each in product(people.NAMES, ("l", "m", "n", "r", "s"), "aeio")]
_COUNTS = {
    "pages": "page loads",
    "clicks": "clicks",
    "words": "words shown",
    "new_words": "of them, in lines not seen before",
    "calls_to_flags": "flags to ring",
    "other_calls": "other calls to make",
    "minutes_at_the_screen": "minutes at the screen",
    "minutes_on_the_phone": "minutes on the phone",
    "minutes": "minutes in all",
}


def measure(installation: Installation) -> Iterator[Figure]:
    calls = list(map(json.loads, shipped_text("day-of-calls.jsonl").splitlines()))
    groups = [[call for call in calls if call["urgent"] == urgent] for urgent in (False, True)]
    (well, few), (urgent, more) = _work_the_day(groups)
    for name, label in _COUNTS.items():
        ordinary = 100 * getattr(well, name) / few
        everyone = 100 * getattr(well + urgent, name) / (few + more)
        what = f"Staff, for 100 patients: {label}"
        measured = f"{everyone:,.0f} ({ordinary:,.0f} without the urgent)"
        if name == "minutes":
            yield Figure(what, measured, "", f"under {TARGET_MINUTES}", everyone < TARGET_MINUTES)
        else:
            yield Figure(what, measured)


@override_settings(CLOCK="rehearsal.clock.now")
def _work_the_day(groups: list[list[dict[str, Any]]]) -> list[tuple[Effort, int]]:
    """Each group has a Practice and a receptionist of its own."""
    os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "true"  # Playwright runs an event loop here
    clock.set_to(CALLING_STARTS)
    with open_stage() as stage, sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--disable-gpu"]
        )
        practices = [_practice_with(stage, calls, place) for place, calls in enumerate(groups)]
        staff = [Receptionist(_signed_in(browser, practice)) for practice in practices]
        for step in range(1, STEPS + 1):
            stage.run_until(CALLING_STARTS + step * STEP)
            for practice, receptionist in zip(practices, staff, strict=True):
                if step % STEPS_BETWEEN_LOOKS == 0 or practice.items.filter(standing="flagged"):
                    live = practice.checkins.filter(state="calling")
                    receptionist.clear_the_board(live.values_list("pk", flat=True))
                    _answer_the_booking_line(stage, practice)
        for practice, receptionist in zip(practices, staff, strict=True):
            receptionist.finish_the_day()
            _check_all_is_done(practice)
        return [
            (her.effort, each.patients.count()) for her, each in zip(staff, practices, strict=True)
        ]


def _practice_with(stage: Stage, calls: list[dict[str, Any]], place: int) -> Practice:
    practice = surgery.open_practice(booking_line=f"+4416329602{place:02}")
    patients = len(calls) + len(calls) // ANSWERED_FOR_EACH_UNANSWERED
    rows = people.due_today(range(1000 * place, 1000 * place + patients))
    answering = (row for at, row in enumerate(rows, 1) if at % (ANSWERED_FOR_EACH_UNANSWERED + 1))
    for row, name in zip(rows, _NAMES, strict=False):
        row |= {"first_name": name, "medication_changed": False}
    for row, call in zip(answering, calls, strict=True):
        row["medication_changed"] = call["medication_changed"]
        replies = call["replies"] | {"doubt": call["replies"]["doubt"] * 4}
        stage.directory.expect(str(row["phone"]), [patient_for(replies)])
    surgery.import_rows(practice, rows)
    return practice


def _signed_in(browser: Browser, practice: Practice) -> Page:
    (client := Client()).force_login(surgery.hire(practice, f"desk-{practice.pk}", "Asha Desk"))
    name, context = settings.SESSION_COOKIE_NAME, browser.new_context(locale="en-GB")
    context.add_cookies([{"name": name, "value": client.cookies[name].value, "url": web_address()}])
    context.add_init_script(_NO_POLLS)
    page = context.new_page()
    page.set_viewport_size({"width": 1280, "height": 200})  # less to paint
    page.goto(web_address())
    return page


def _answer_the_booking_line(stage: Stage, practice: Practice) -> None:
    """Reception has an appointment for everyone."""
    waiting = Release.objects.filter(item__practice=practice, ended_at=None, rebooking__calls=None)
    calendar, today = Calendar(practice), practice.today(clock.now())
    desks = [booking_desk(release, calendar, today) for release in waiting.order_by("pk")]
    stage.directory.expect(practice.booking_line, desks)


def _check_all_is_done(practice: Practice) -> None:
    filed = practice.items.exclude(filed_at=None).count()
    assert filed == practice.patients.count(), f"Only {filed} patients' items were filed."
