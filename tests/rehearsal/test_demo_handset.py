"""The demo's handset rings, or says why it does not."""

import pytest

from holdfor import tasks
from practice.errors import NotAllowed
from practice.models import Practice
from rehearsal import clock
from rehearsal.demo.world import World
from review import retention
from tests.story import at


@pytest.fixture
def world(stage, practice, monkeypatch):
    monkeypatch.setattr(tasks, "nudge", lambda *_: None)
    clock.set_to(at("10:30"))
    return World(practice, 1, any_number=False)


def test_it_is_rung_after_its_last_patient_was_erased(world, practice):
    world.ring_me_as_a_patient("Alex")
    retention.erase(practice.patients.get(), by=world.visitor)
    world.ring_me_as_a_patient("Sam")
    checkin = practice.checkins.get()
    assert (checkin.patient.phone, checkin.refusal) == (world.handset.number, "")


def test_it_says_when_flags_hold_dialling(world):
    Practice.objects.update(held_for_red_flags=True)
    with pytest.raises(NotAllowed, match="red flag"):
        world.ring_me_as_a_patient("Alex")
