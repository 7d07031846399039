import pytest

from calls.models import Call
from calls.twilio.hooks import inbound_url
from rehearsal import surgery
from rehearsal.network import Pickup
from rehearsal.people import Person
from rehearsal.scenario import USUAL_ROW
from tests.story import arrange, at


@pytest.mark.parametrize("caller", [USUAL_ROW["phone"], "+447700900999", "anonymous"])
def test_a_return_call_hears_the_practice_and_is_put_through(stage, caller):
    edith = arrange(stage)
    practice = edith.practice
    harold = USUAL_ROW | {"patient_ref": surgery.nhs_number(1), "first_name": "Harold"}
    surgery.import_rows(practice, [harold])
    stage.directory.expect(practice.public_number, [Person()])

    call = stage.network.ring_in(
        caller, practice.twilio_number, inbound_url(practice.pk), surgery.ACCOUNT_SID, Person()
    )
    stage.run_until(at("08:01"))

    [heard] = [utterance.text for utterance in call.log]
    assert "Elm Road Surgery" in heard
    assert not any(word in heard for word in ("Edith", "Harold", "appointment", "Monday"))
    assert (call.errors, stage.network.calls[-1].to) == ([], practice.public_number)
    assert Call.objects.get().patient == (edith if caller == edith.phone else None)


@pytest.mark.parametrize("pickup", [Pickup.NO_ANSWER, Pickup.BUSY, Pickup.FAILED])
def test_a_return_call_that_cannot_be_connected_hears_where_to_turn(stage, pickup):
    edith = arrange(stage)
    practice = edith.practice
    stage.directory.expect(practice.public_number, [Person(pickup)])

    call = stage.network.ring_in(
        edith.phone, practice.twilio_number, inbound_url(practice.pk), surgery.ACCOUNT_SID, Person()
    )
    stage.run_until(at("08:02"))

    last = call.log[-1]
    assert "on oh one six three two, nine six oh oh oh oh." in last.text
    assert "ring one one one. In an emergency, ring nine nine nine" in last.text
    assert (last.complete, call.errors, Call.objects.count()) == (True, [], 1)
