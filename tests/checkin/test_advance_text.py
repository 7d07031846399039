from datetime import timedelta

import pytest

from practice.models import Patient, Practice
from practice.patients import opt_out
from practice.readiness import pause_dialling
from rehearsal import clock
from tests.story import THURSDAY, arrange, at


@pytest.fixture
def edith(stage):
    patient = arrange(stage, checkin=["no_answer", {}])
    Practice.objects.update(sends_advance_text=True)
    return patient


def texts(stage):
    return [message for message in stage.network.messages if message.to == "+447700900123"]


def test_one_text_goes_at_opening_time_however_often_she_is_rung(stage, edith):
    clock.set_to(at("23:00", THURSDAY - timedelta(days=1)))
    stage.run_until(at("18:30"))
    [text] = texts(stage)
    assert (text.created_at, text.status, len(stage.network.calls)) == (at("08:00"), "delivered", 2)
    assert text.body == (
        "Elm Road Surgery: our automated phone service will ring you today between 10am and 4pm, "
        "from 01632 960002. It will not ask for personal details or money. If you feel unwell, "
        "do not wait for it: ring us on 01632 960000, or ring 111. In an emergency, ring 999. "
        "We cannot read replies."
    )


def test_a_list_that_comes_late_still_leaves_time_to_read_it(stage, edith):
    clock.set_to(at("13:20"))
    stage.run_until(at("14:30"))
    assert "between 1:30pm and 4pm" in texts(stage)[0].body
    assert stage.network.calls[0].created_at >= at("13:35")


def test_at_the_end_of_calling_hours_the_call_matters_more_than_the_text(stage, edith):
    clock.set_to(at("15:40"))
    stage.run_until(at("16:00"))
    assert (texts(stage), len(stage.network.calls)) == ([], 1)


@pytest.mark.parametrize(
    "prevent",
    [
        lambda edith: Practice.objects.update(sends_advance_text=False),
        lambda edith: Patient.objects.update(phone="+441632960123"),
        lambda edith: opt_out(edith.pk, clock.now()),
        lambda edith: pause_dialling(edith.practice, Practice.Pause.STAFF),
    ],
    ids=["not chosen", "landline", "opted out", "paused"],
)
def test_no_text_goes_once_the_call_is_planned_if(stage, edith, prevent):
    clock.set_to(at("07:00"))
    stage.run_until(at("07:30"))
    assert edith.checkins.get().state == "waiting"
    prevent(edith)
    stage.run_until(at("09:00"))
    assert stage.network.messages == []
