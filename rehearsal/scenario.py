"""Playing one scenario, from an empty database to the close of the next open day."""

from datetime import date, datetime, time
from typing import Any
from zoneinfo import ZoneInfo

from calls.models import Call
from practice.calendar import Calendar
from practice.errors import NotAllowed
from practice.models import Practice, Staff
from rehearsal import clock, surgery
from rehearsal.people import InTurn, patient_for, reception_for
from rehearsal.scenario_file import BadScenarios, Scenario
from rehearsal.scenario_report import account_of
from rehearsal.stage import Stage
from review import items, last_turns, releases
from review.envelope import Envelope
from review.models import ReviewItem

LONDON = ZoneInfo("Europe/London")
USUAL_DAY = "2027-03-11"
STAFF_ANSWER = "Hello, this is the surgery. How can I help?"
USUAL_ROW = {
    "patient_ref": surgery.nhs_number(0),
    "first_name": "Edith",
    "surname": "Marsh",
    "date_of_birth": "1941-06-02",
    "phone": "+447700900123",
    "seen_on": "2027-03-08",
    "attended": True,
    "medication_changed": False,
    "consent": True,
    "uses_portal": False,
}


def set_up(stage: Stage, scenario: Scenario) -> Practice:
    """The appointment is imported at 08:00, and the people wait by their phones."""
    today = date.fromisoformat(scenario.get("today", USUAL_DAY))
    clock.set_to(datetime.combine(today, time(8), LONDON))
    staffed_line = scenario.get("staffed_line")
    practice = surgery.open_practice(staffed_number=surgery.STAFFED_LINE if staffed_line else "")
    if staffed_line == "answers":
        stage.directory.expect(surgery.STAFFED_LINE, [InTurn([STAFF_ANSWER])])
    row = USUAL_ROW | scenario.get("patient", {}) | scenario.get("appointment", {})
    if bad_rows := surgery.import_rows(practice, [row]).bad_rows:
        raise BadScenarios(f"Scenario {scenario['id']}: {bad_rows[0]}")
    stage.directory.expect(row["phone"], map(patient_for, scenario.get("checkin", [{}])))
    stage.directory.expect(practice.booking_line, map(reception_for, scenario.get("reception", [])))
    return practice


def play(stage: Stage, scenario: Scenario) -> dict[str, Any]:
    practice = set_up(stage, scenario)
    stage.stops_for_reminders = False  # nobody here ever rings, so they would run all day
    reviewer = surgery.hire(practice, "reviewer", "The Reviewer")
    release: str | None = None

    def review() -> bool:
        nonlocal release
        if release or "release" not in scenario or not (item := practice.items.first()):
            return False
        if not item.flagged and last_turns.last_turn_of(item.checkin) == Call.LastTurn.IN_DOUBT:
            return False
        release = _ask_for_release(item, scenario["release"], reviewer)
        return True

    calendar = Calendar(practice)
    last_day = calendar.next_open_day(practice.today(clock.now()))
    stage.run_until(calendar.at(last_day, practice.closes_at), review)
    account = account_of(practice.patients.get(), stage.network)
    return {"id": scenario["id"], "release": release} | account


def _ask_for_release(item: ReviewItem, asked: dict[str, Any], reviewer: Staff) -> str:
    items.open_transcript(item, by=reviewer)
    suggested = releases.suggest_envelope(item, clock.now())
    envelope = Envelope(
        date.fromisoformat(asked.get("earliest") or str(suggested.earliest)),
        date.fromisoformat(asked.get("latest") or str(suggested.latest)),
        asked.get("time_of_day", "any"),
        asked.get("mode", "any"),
        asked.get("clinician") or "",
    )
    try:
        releases.grant(item, envelope, asked.get("words") or "", by=reviewer)
    except NotAllowed:
        return "refused"
    return "granted"
