"""More work than the machine can do: pages wait, then new calls, and never a turn or an alert."""

from collections import Counter
from datetime import timedelta

import pytest
from django.core.handlers.wsgi import WSGIHandler
from django.db import OperationalError

from calls import dialling, overload
from calls.models import Call, Overload
from checkin.scheduling.holds import why_no_checkin
from holdfor import sweep
from holdfor.conversations import CONVERSATIONS
from holdfor.turns_first import PARTIALS_WAIT, TurnsFirst
from rehearsal import clock
from tests.faults.mishaps import CHEST, SAFETY_LINE, add_patients, flags, heard, texts
from tests.story import arrange, at, run_to

pytestmark = pytest.mark.servers
TURN, POLL = {"PATH_INFO": "/hooks/calls/1/turn"}, {"PATH_INFO": "/", "HTTP_SHOWN_VERSION": "1"}


class Server:
    """Each request takes an eighth of a second."""

    def __init__(self):
        self.seconds = 0
        self._application = TurnsFirst(self._answer, lambda: self.seconds)

    def _answer(self, request, start):
        self.seconds += 1 / 8
        start("200 OK", [])
        return [b""]

    def ask(self, request, times=1, pause=0):
        statuses = []
        for _ in range(times):
            self.seconds += pause
            self._application(request, lambda status, _: statuses.append(int(status[:3])))
        return set(statuses)


def test_a_busy_server_that_keeps_up_holds_nothing_back(db):
    server = Server()
    assert server.ask(TURN, 50, pause=0.05) == server.ask(POLL, 50, pause=0.05) == {200}
    assert server.ask({"PATH_INFO": "/reports/"}, 50) == server.ask(POLL) == {200}
    assert not Overload.objects.exists()


def test_refreshes_give_way_first_and_come_back(db):
    server = Server()
    server.ask(TURN, 8)
    assert server.ask(POLL) == {429}
    assert server.ask(POLL | {"PATH_INFO": "/pulse/"}) == server.ask({"PATH_INFO": "/"}) == {200}
    server.ask(POLL, pause=3)
    assert server.ask(POLL) == {200}
    assert not Overload.objects.exists()


def test_partial_results_give_way_last_and_no_other_webhook_ever_does(db):
    server, partial = Server(), {"PATH_INFO": "/hooks/calls/1/partial"}
    assert server.ask(partial, 24) == {200} and Overload.objects.exists()
    assert server.ask(partial) == {429}
    for hook in ("turn", "status", "fault"):
        assert server.ask({"PATH_INFO": f"/hooks/calls/1/{hook}"}, 16) == {200}
    server.ask(TURN, pause=3)
    assert server.ask(partial) == {200}


def test_words_in_refused_partial_results_are_still_flagged(stage, monkeypatch):
    def refuse_partials(handler, request, start):
        if request["PATH_INFO"].endswith("/partial"):
            return strained(request, start)
        return serve(handler, request, start)

    strained, serve = TurnsFirst(None, timer=lambda: 0), WSGIHandler.__call__
    strained._strain = PARTIALS_WAIT
    monkeypatch.setattr(WSGIHandler, "__call__", refuse_partials)
    patient = arrange(stage, checkin=[{"feeling": [f"{CHEST}<hangup>"]}])
    run_to(stage, lambda: Call.objects.exclude(ended_at=None))
    assert not flags(patient)
    stage.run_until(at("10:20"))
    assert "red_flag" in flags(patient) and texts(stage)


def test_a_turn_is_answered_even_if_the_overload_cannot_be_recorded(db, monkeypatch, caplog):
    def fail(now):
        raise OperationalError

    monkeypatch.setattr(overload, "record", fail)
    assert Server().ask(TURN, 16) == {200}
    assert "could not be recorded" in caplog.text


def _with_many_due(stage, lines):
    practice = arrange(stage, checkin=[{"feeling": [CHEST]}]).practice
    practice.checkins_at_once = lines
    practice.save()
    add_patients(stage, practice, 7)
    return practice


def test_live_calls_and_their_alerts_go_on_while_new_calls_wait(stage, monkeypatch):
    monkeypatch.setattr(overload, "FEWEST_ADDED_A_MINUTE", 0)  # which is for more than two lines
    practice = _with_many_due(stage, lines=2)
    run_to(stage, lambda: Call.objects.filter(step__gt=0).count() == 2)
    server = Server()
    while practice.calls.filter(ended_at=None, planned_at=at("10:00")).exists():
        assert server.ask(TURN, 16) == {200}
        assert "busy" in why_no_checkin(practice, clock.now())
        assert why_no_checkin(practice, clock.now(), promised=True) == ""
        stage.run_until(clock.now() + timedelta(seconds=5))
    first_two = practice.calls.filter(planned_at=at("10:00"))
    assert not practice.calls.exclude(pk__in=first_two).filter(
        dialled_at__lt=first_two.latest("ended_at").ended_at
    )
    assert SAFETY_LINE in " ".join(map(heard, stage.network.calls)) and texts(stage)

    stage.run_until(at("10:30"))
    outcomes = Counter(practice.checkins.values_list("outcome", flat=True))
    assert outcomes == {"completed": 7, "stopped": 1}
    assert len(stage.network.calls) == 8 and not Call.objects.filter(faulted=True).exists()


def test_calls_that_were_about_to_be_dialled_wait_and_the_limit_creeps_up(stage):
    practice = _with_many_due(stage, lines=8)
    clock.set_to(at("10:00"))

    def dial(calls):
        for call in calls:
            dialling.attend_to(call, CONVERSATIONS[call.kind])

    planned = list(Call.objects.filter(pk__in=sweep.sweep(clock.now())))
    dial(planned[:3])
    overload.record(clock.now())
    dial(planned[3:])
    assert len(planned) == 8 and len(stage.network.calls) == 3

    clock.set_to(at("10:00:30"))
    dial(Call.objects.filter(pk__in=sweep.sweep(clock.now())))
    assert len(stage.network.calls) == 5
    assert practice.checkins.filter(state="waiting", refusal="").count() == 3
