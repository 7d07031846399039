"""The turn loop that both calls share: one webhook in, the next thing to say out."""

import logging
from dataclasses import dataclass, replace
from datetime import datetime
from uuid import UUID

from django.db import InterfaceError, OperationalError, transaction
from django.db.models import QuerySet

from calls import playback, progress, promises, transcript
from calls.conversation import Conversation
from calls.dialogue import Heard, Listen, Step
from calls.models import Call, Turn
from calls.twilio.hooks import Progress
from practice.prepared import insert, prepared, save_fields

log = logging.getLogger(__name__)

RECEIPT = "receipt"
_TURN_FIELDS = [
    *progress.PROGRESS_FIELDS,
    *("step", "turn_count", "awaiting", "state", "last_reply", "replied_at", "put_through"),
]


@dataclass(frozen=True, slots=True)
class TurnRequest:
    """One request for a turn."""

    call_id: UUID
    step: int
    progress: Progress
    text: str
    digits: str
    now: datetime
    connected: bool = False  # the staffed line answered


def take_turn(arrival: TurnRequest, conversation: Conversation) -> Call:
    """The reply is the call's `last_reply`. A repeated request changes nothing."""
    try:
        return _take_turn(arrival, conversation, faulted=False)
    except (InterfaceError, OperationalError):
        raise  # Twilio tries again, and then turns to the fallback URL
    except Exception:
        log.exception("A turn of call %s failed", arrival.call_id)
        if arrival.text:  # on its own, in case the apology fails too
            transcript.keep_fragment(arrival.call_id, arrival.step, arrival.text)
        return _take_turn(arrival, conversation, faulted=True)


@transaction.atomic
def _take_turn(arrival: TurnRequest, conversation: Conversation, *, faulted: bool) -> Call:
    call = progress.lock(arrival.call_id)
    if arrival.step != call.step:
        if arrival.text:  # a repeat, or a slow request that the fallback has overtaken
            transcript.keep_words(call, arrival.step, arrival.text)
        return call
    now = arrival.now
    call.heard_at = now
    progress.advance(call, arrival.progress, now)
    if arrival.connected:
        call.put_through = Call.PutThrough.ANSWERED
    if call.ending not in ("", Call.Ending.UNKNOWN):
        _keep_last_words(call, arrival)
    else:
        turns = _heard_turns(call, arrival)
        heard = Heard(
            call.practice.local(now),
            arrival.text,
            arrival.digits,
            call.turn_count,
            call.machine,
            connected=call.put_through == Call.PutThrough.ANSWERED,
        )
        heard = replace(heard, interrupted=_record_playback(call, heard))
        if faulted:
            call.faulted = True
            step = conversation.apologise(call)
        elif call.step == 0:
            step = conversation.begin(call, now)
        else:
            step = conversation.reply(call, heard)
        _record_step(call, step, turns, now)
        if made := step.promise:
            promises.make(call, made, heard.turn if made.turn is None else made.turn, now)
        call.needs_reading |= call.ended_at is not None
    call.step += 1
    save_fields(call, _TURN_FIELDS)
    return call


def _heard_turns(call: Call, arrival: TurnRequest) -> list[Turn]:
    if call.awaiting in ("", RECEIPT):
        return []
    return [
        Turn(
            call=call,
            index=call.turn_count,
            step=call.step,
            speaker=Turn.Speaker.OTHER,
            line=call.awaiting,
            text=arrival.text,
            digits=arrival.digits,
            at=arrival.now,
        )
    ]


def _keep_last_words(call: Call, arrival: TurnRequest) -> None:
    """They have gone, so there is nobody to answer. The words are still read."""
    call.last_reply = None
    if arrival.text or arrival.digits:
        for turn in _heard_turns(call, arrival):
            turn.cut_off = True
            turn.save()
            call.turn_count += 1
        call.needs_reading = True


def _record_playback(call: Call, reply: Heard) -> bool:
    """Mark the lines of the last Step that were heard or cut, and say whether any was cut."""
    if not (call.last_reply and call.replied_at):
        return False
    step, seconds = Step.from_json(call.last_reply), (reply.now - call.replied_at).total_seconds()
    heard = playback.lines_heard(step, reply, seconds)
    cut = playback.lines_cut(step, reply, seconds)
    if heard or cut:
        said = _lines_said(call.id, call.step - 1)
        for place, turn in enumerate(said):
            turn.cut_short = place >= len(said) - cut
            turn.played_out = place < heard and not turn.cut_short
            if turn.cut_short or turn.played_out:
                save_fields(turn, ["cut_short", "played_out"])
    return cut > 0


@prepared
def _lines_said(call_id: UUID, step: int) -> QuerySet[Turn]:
    said = Turn.objects.filter(call=call_id, step=step, speaker=Turn.Speaker.AGENT)
    return said.only("pk").order_by("index")


def _record_step(call: Call, step: Step, turns: list[Turn], now: datetime) -> None:
    for heard in turns:
        heard.note = step.note
    for line in step.lines:
        turns.append(
            Turn(
                call=call,
                index=call.turn_count + len(turns),
                step=call.step,
                speaker=Turn.Speaker.AGENT,
                line=line.id,
                text=line.text,
                digits=line.digits,
                at=now,
            )
        )
    insert(turns)
    call.turn_count += len(turns)
    if isinstance(step.then, Listen):
        call.awaiting = step.then.question
    else:
        call.awaiting = "" if step.then == "hang_up" else RECEIPT
    if step.then == "put_through":
        call.put_through = Call.PutThrough.NO_ANSWER  # until Twilio says otherwise
    call.last_reply, call.replied_at = step.to_json(), now


def note_connected(call_id: UUID) -> None:
    """Known as it happens, since she may hang up first and so end the call before its next turn."""
    Call.objects.filter(pk=call_id).update(put_through=Call.PutThrough.ANSWERED)


@transaction.atomic
def take_fault(call_id: UUID, conversation: Conversation, now: datetime) -> Call:
    """Twilio could not fetch or run a turn, and asks what to do instead."""
    call = progress.lock(call_id)
    if not call.faulted:
        call.faulted, call.heard_at = True, now
        _record_step(call, conversation.apologise(call), [], now)
        call.step += 1
        call.needs_reading |= call.ended_at is not None
        save_fields(call, _TURN_FIELDS)
    return call
