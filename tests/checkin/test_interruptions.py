"""Whole calls on the rehearsal network, with patients who talk over them."""

import random
from datetime import timedelta

import pytest

from calls.models import Call
from practice.models import Patient
from rehearsal import surgery
from rehearsal.demo.invented_people import invented_row
from rehearsal.network import Faults, Keys, LastAction, Over, Speech
from rehearsal.people import InTurn, ScriptedPatient
from rehearsal.scenario_report import heard_in_full
from tests.story import RED_FLAG, THURSDAY, WANTS_SEEN, arrange, at, run_to, rung

MURMURS = [Speech(each) for each in ("Yes", "Mm", "Hello?", "Oh, thank you", "Right")]
ANYTHING = [
    *MURMURS,
    *(Speech("Speak up"), Speech("Well <pause 2> the cat's been sick"), Speech("No")),
    *(Keys("1"), Keys("0")),
]
SCRIPTS = [{}, {}, WANTS_SEEN, {"closing": ["Oh yes", "My slippers have worn through."]}]
PATIENTS = 12


class Interrupter(ScriptedPatient):
    def __init__(self, chance, script, noises, latest):
        super().__init__(script)
        self.chance, self.noises, self.latest = chance, noises, latest

    def talk_over(self, call, text):
        if self.chance.random() < 0.6:
            return Over(self.chance.choice(self.noises), self.chance.uniform(0, self.latest(text)))
        return None


def ring_interrupters(stage, seed, scripts, noises, latest):
    chance = random.Random(seed)
    practice = surgery.open_practice(checkins_at_once=PATIENTS, staffed_number=surgery.STAFFED_LINE)
    rows = [invented_row(each, "Edith Marsh", THURSDAY - timedelta(3)) for each in range(PATIENTS)]
    surgery.import_rows(practice, rows)
    for row in rows:
        party = Interrupter(chance, chance.choice(scripts), noises, latest)
        stage.directory.expect(row["phone"], [party])
    stage.stops_for_reminders = False
    stage.run_until(at("16:00"))
    logs = {call.sid: call.log for call in stage.network.calls}
    return [(call, logs[call.sid]) for call in Call.objects.prefetch_related("turns")]


@pytest.mark.parametrize("seed", [1, 2])
def test_however_she_interrupts_she_hears_where_to_turn_and_no_cut_line_counts_as_heard(
    stage, seed
):
    scripts = [*SCRIPTS, *SCRIPTS, RED_FLAG, {"good_time": ["Ring me tomorrow at ten"]}]
    calls = ring_interrupters(stage, seed, scripts, ANYTHING, lambda text: 0.45 * len(text.split()))
    cut = 0
    for call, log in calls:
        said = [turn for turn in call.turns.all() if turn.speaker == "agent"]
        heard = heard_in_full(sorted(said, key=lambda turn: turn.index), log)
        cut += len(said) - len(heard)
        assert {turn for turn in said if turn.played_out} <= heard
        assert heard.isdisjoint(turn for turn in said if turn.cut_short)
        if call.state["dialogue"]["reached"]:
            whole = " ".join(turn.text for turn in heard)
            assert all(each in whole for each in ("computer", "one one one", "nine nine nine"))
    assert min(cut, len(calls)) >= PATIENTS - 2


def test_murmurs_as_each_line_begins_change_nothing(stage):
    calls = ring_interrupters(stage, 3, [{}], MURMURS, lambda text: 1)
    checkins = [call.checkins.get() for call, _ in calls]
    assert len(checkins) == PATIENTS
    assert {(each.outcome, each.result["wants_seen"]) for each in checkins} == {("completed", "no")}
    assert not any(each.flags.exists() for each in checkins)


def test_she_is_called_by_her_preferred_name_and_her_pace_is_remembered(stage):
    first = {"good_time": ["Slower, please.", "Ring me at two."]}
    arrange(stage, checkin=[first, {"greeting": ["This is Peggy."]}])
    Patient.objects.update(preferred_name="Peggy")
    stage.run_until(at("14:10"))

    def seconds_to_say_who_is_calling(call):
        return (call.log[1].at - call.log[0].at).total_seconds()

    before, after = stage.network.calls
    assert seconds_to_say_who_is_calling(after) > 1.15 * seconds_to_say_who_is_calling(before)
    assert after.log[-1].text == "Thank you. Goodbye, Peggy."
    assert not any("Edith" in each.text for each in before.log + after.log)


def test_she_is_put_through_with_our_caller_id_and_the_alert_goes_on(stage):
    script = RED_FLAG | {"understood": ["Can you ring them for me?"]}
    item = rung(stage, script, staffed_line="answers")
    ours, onward = stage.network.calls
    assert (onward.to, onward.from_) == (surgery.STAFFED_LINE, item.practice.twilio_number)
    assert (Call.objects.get().put_through, ours.errors) == ("answered", [])
    assert not item.patient.promises.exists()
    texts = len(stage.network.messages)
    stage.run_until(at("11:00"))
    assert len(stage.network.messages) > texts


@pytest.mark.parametrize("last_action", LastAction)
def test_hanging_up_on_the_nurse_leaves_no_promise(stage, last_action):
    stage.network.faults = lambda _: Faults(last_action=last_action)
    edith = arrange(stage, staffed_line="answers")
    stage.directory.expect(edith.phone, [InTurn(["Yes", "<key 0>"])])
    stage.directory.expect(surgery.STAFFED_LINE, [InTurn(["Hello?"], then="Are you there?")])
    stage.run_until(at("10:10"))
    assert (Call.objects.get().put_through, edith.promises.count()) == ("answered", 0)


def test_hanging_up_while_it_rings_leaves_a_promise(stage):
    edith = arrange(stage, checkin=[{"worry": ["<key 0>"]}], staffed_line="no_answer")
    run_to(stage, lambda: len(stage.network.calls) == 2)
    stage.network.hang_up(stage.network.calls[0].sid)
    stage.run_until(at("10:10"))
    promise = edith.promises.get()
    assert promise.reason == "wants_person"
    assert promise.call.turns.get(index=promise.evidence_turn).digits == "0"
