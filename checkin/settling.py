"""After a Check-in Call: the scanner reads it, and the Check-in waits for another or finishes."""

import logging
from dataclasses import asdict
from datetime import datetime
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet

from calls import call_queue, promises, transcript
from calls.dialogue import PromiseMade
from calls.models import Call, Turn
from checkin.conversation import call_task, checkin_of, state_of
from checkin.dialogue.put_through import staff_call_promise
from checkin.flags import is_flagged, raise_flags
from checkin.hearing.marks import Mark
from checkin.models import CheckIn, Flag, Outcome
from checkin.questions import WORRY
from checkin.readers_record import record_readers
from checkin.result import Result, build_result, concerns
from checkin.scanner import Scan, scan
from checkin.scheduling.call_back_times import DueDayTimes
from checkin.scheduling.pacing import SECOND_TRY_AFTER
from practice.calendar import Calendar
from practice.patients import opt_out
from practice.prepared import prepared, save_fields

log = logging.getLogger(__name__)

_FLAGGED = "The call was flagged, so a person must ring."


@transaction.atomic
def settle(call_id: UUID, now: datetime) -> None:
    """Safe to repeat, and repeated whenever speech arrives late."""
    call = transcript.claim_for_reading(call_id, now)
    if call is None:
        return
    checkin = checkin_of(call)
    its_calls = _calls_of(checkin.pk)
    dialled = [each for each in its_calls if each.dialled_at]
    calls = [call if each == call else each for each in dialled if each.ended_at]
    try:
        found = scan_call(call)
        checkin.result = _result(checkin, calls)
    except Exception:
        log.exception("The scanner failed on call %s", call_id)
        failed = Mark(Flag.Kind.SCANNER_FAILED, "", 0, urgent=True)
        found = Scan(findings=[failed], all_plain=False, all_calm=False)
        checkin.result = checkin.result or build_result({}, None, checkin.medication_changed)
    flagged_now = raise_flags(checkin, call, found.stops + found.findings, now, by_scanner=True)
    if found.opts_out:
        opt_out(checkin.patient_id, now)

    checkin.all_plain = found.all_plain and (checkin.all_plain or not checkin.outcome)
    checkin.all_calm = found.all_calm and (checkin.all_calm or not checkin.outcome)
    checkin.doubts = _add_new_marks(checkin.doubts, found.doubts, call)
    checkin.mentions = _add_new_marks(checkin.mentions, found.mentions, call)
    record_readers(call, found.turns, now)
    checkin.outcome = _outcome(calls)
    if checkin.state == CheckIn.State.CALLING and all(each.ended_at for each in its_calls):
        if call == dialled[-1]:
            _decide_what_follows(checkin, call, now)
    elif flagged_now and checkin.state == CheckIn.State.WAITING:
        call_queue.finish(checkin, now, _FLAGGED)
    checkin.was_put_off = checkin.outcome == Outcome.DECLINED and _ends_with_a_call_back(calls)
    checkin.needs_review = True
    save_fields(checkin)


@prepared
def _calls_of(checkin_id: int) -> QuerySet[Call]:
    return Call.objects.filter(checkins=checkin_id).order_by("dialled_at")


def _add_new_marks(
    kept: list[dict[str, Any]], marks: list[Mark], call: Call
) -> list[dict[str, Any]]:
    """A later reading may be by a newer second reader, and takes nothing away."""
    read_before = {each["turn"] for each in kept if each["call"] == str(call.id)}
    new = [mark for mark in marks if mark.turn not in read_before]
    return kept + [asdict(mark) | {"call": str(call.id)} for mark in new]


def scan_call(call: Call) -> Scan:
    return scan(
        call_task(call),
        transcript.in_order(call),
        call.practice.zone,
        promised=bool(promises.made_in(call.id)),
        faulted=call.faulted,
    )


def _decide_what_follows(checkin: CheckIn, call: Call, now: datetime) -> None:
    state, calendar = state_of(call), Calendar(call.practice)
    if state.call_requested_in_turn is not None and not call.promises.exists():
        # She asked to be rung, and hung up before a time emerged.
        due = DueDayTimes(calendar, checkin.due_day).staff_call_time(now)
        promises.make(
            call, PromiseMade("call_back", "task", due), state.call_requested_in_turn, now
        )
    elif call.put_through == Call.PutThrough.NO_ANSWER and not call.promises.exists():
        # She hung up while the staffed line was ringing.
        promises.make(
            call, staff_call_promise(state, now), state.person_requested_in_turn or 0, now
        )

    retry_at = (call.ended_at or now) + SECOND_TRY_AFTER
    can_retry = not checkin.rang_out and retry_at < calendar.last_checkin_start(checkin.due_day)
    flagged = is_flagged(call)
    if not call_queue.follow_up(
        checkin,
        call,
        now,
        reached=state.reached,
        may_ring_again=not flagged,
        retry_at=retry_at if can_retry else None,
    ):
        call_queue.finish(checkin, now, _FLAGGED if flagged else call_queue.why_not_reached(call))


def _outcome(calls: list[Call]) -> str:
    """That of the last answered call. One that she put off stays declined until it is resumed."""
    spoken = [state_of(call).outcome for call in calls if call.state.get("dialogue")]
    if reached := [outcome for outcome in spoken if outcome != Outcome.NOT_REACHED]:
        return reached[-1]
    last = calls[-1]
    unknown = last.ending == Call.Ending.UNKNOWN or last.faulted
    return Outcome.UNKNOWN if unknown and not last.state.get("dialogue") else Outcome.NOT_REACHED


def _ends_with_a_call_back(calls: list[Call]) -> bool:
    reached = [call for call in calls if call.state.get("dialogue") and state_of(call).reached]
    return any(call.promises.filter(reason="call_back").exists() for call in reached[-1:])


@prepared
def _worry_at(call_id: UUID, index: int) -> QuerySet[Turn, str]:
    cited = Turn.objects.filter(call=call_id, index=index, speaker="other", line=WORRY)
    return cited.values_list("text", flat=True)


def _result(checkin: CheckIn, calls: list[Call]) -> Result:
    """A call-back starts the questions again. A concern, or what it does not get to, stands."""
    answers: dict[str, str | None] = {}
    carried: dict[str, Any] | None = None
    for call in calls:
        state = state_of(call)
        for name, value in state.answers.items():
            if not concerns({name: answers.get(name)}):
                answers[name] = value or answers.get(name)
        if state.answers.get(WORRY):
            carried = None
        if state.carried and state.carried["text"] in _worry_at(call.id, state.carried["turn"]):
            carried = state.carried | {"call": str(call.id)}
    return build_result(answers, carried, checkin.medication_changed)
