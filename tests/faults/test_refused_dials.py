"""An account's fault never uses up a patient, and one bad number never stops the rest."""

import pytest
from django.core import mail

from calls.models import Call
from checkin.models import CheckIn
from practice.models import Practice
from practice.readiness import resume_dialling
from rehearsal import surgery
from rehearsal.network import Faults, NetworkCall
from tests.faults.mishaps import add_patients, afflict
from tests.story import BOOKS, WANTS_SEEN, arrange, at, release, reviewer, rung

pytestmark = pytest.mark.servers


def refuse(stage, code, numbers=None):
    def faults(made):
        refused = isinstance(made, NetworkCall) and (numbers is None or made.to in numbers)
        return Faults(error_code=code if refused else None)

    stage.network.faults = faults


def outcomes():
    return sorted(CheckIn.objects.values_list("outcome", flat=True))


def paused_for():
    return Practice.objects.get().paused_reason


@pytest.mark.parametrize("code", [401, 10001, 10004, 21215, 99999])
def test_whatever_the_accounts_fault_everyone_is_rung_once_it_is_mended(stage, code):
    practice = arrange(stage).practice
    add_patients(stage, practice, 4)
    if code == 401:
        Practice.objects.update(twilio_auth_token="revoked")
    refuse(stage, code)
    stage.run_until(at("10:40"))

    assert (paused_for(), outcomes()) == ("account", [""] * 5)
    assert mail.outbox[0].subject.endswith("Dialling has paused")
    assert not practice.items.exists()

    afflict(stage)
    Practice.objects.update(twilio_auth_token=surgery.AUTH_TOKEN)
    resume_dialling(by=reviewer(practice))
    stage.run_until(at("11:00"))
    assert (len(stage.network.calls), outcomes()) == (5, ["completed"] * 5)


def test_a_passing_refusal_is_tried_again_and_stays_on_her_timeline(stage):
    afflict(stage, Faults(error_code=10004))
    item = rung(stage)

    assert (item.standing, paused_for()) == ("nothing_raised", "")
    assert sorted(item.patient.calls.values_list("ending", flat=True)) == ["account", "answered"]


@pytest.mark.parametrize("others", [0, 3])
@pytest.mark.parametrize("code", [21215, 21217])
def test_one_bad_number_is_not_reached_and_pauses_nothing(stage, code, others):
    edith = arrange(stage)
    if others:
        add_patients(stage, edith.practice, others)
    refuse(stage, code, [edith.phone])
    stage.run_until(at("10:30"))

    assert (paused_for(), outcomes()) == ("", ["completed"] * others + ["not_reached"])
    assert edith.calls.get().error_code == code


def test_a_release_outlasts_the_accounts_fault(stage):
    item = rung(stage, WANTS_SEEN, reception=[BOOKS])
    refuse(stage, 10001)
    release(item)
    stage.run_until(at("10:30"))
    afflict(stage)
    resume_dialling(by=reviewer(item.practice))
    stage.run_until(at("10:40"))

    assert item.patient.rebookings.get().outcome == "booked"
    assert Call.objects.filter(ending="account").count() == 1
