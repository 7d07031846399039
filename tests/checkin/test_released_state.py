"""A call whose state version 0.1.0 stored."""

from importlib import import_module

import pytest
from django.apps import apps

from calls.models import Call
from checkin.conversation import call_task, state_of
from references.editing.versions import current_digest
from tests.story import at

migration = import_module("checkin.migrations.0004_advance_text_and_state")

GIVEN = {
    "practice": "Elm Road Surgery",
    "urgent_advice": "",
    "first_name": "Edith",
    "weekday": "Monday",
    "medication_changed": False,
}
DIALOGUE = {
    "question": "call_back",
    "reached": True,
    "outcome": "declined",
    "opted_out": False,
    "answers": {},
    "carried": None,
    "last_said": "Ring me later.",
    "pardons": [],
    "unmapped": [],
    "greetings": 0,
    "waits": 0,
    "on_hold": False,
    "worry_probed": False,
    "doubted": None,
    "safety_lines": 0,
    "call_back_asks": 1,
    "said_no": False,
    "offered": "2027-03-11T12:30:00+00:00",
}


@pytest.mark.parametrize("turn", [None, 3])
def test_it_opens_after_the_upgrade(practice, turn):
    call = Call.objects.create(
        practice=practice,
        kind="checkin",
        planned_at=at("10:00"),
        references_digest=current_digest(practice),
        state={"given": GIVEN, "dialogue": DIALOGUE | {"owed_a_call": turn}},
    )
    migration.rename_in_dialogue_state(apps, None)
    call.refresh_from_db()
    state = state_of(call)
    assert (state.call_requested_in_turn, state.outcome) == (turn, "declined")
    assert call_task(call).line("goodbye").text == "Thank you. Goodbye, Edith."
