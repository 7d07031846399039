"""A finished call's transcript, with the speech that a hang-up cut off."""

from collections import defaultdict
from datetime import datetime
from uuid import UUID

from django.db import connection, transaction
from django.db.models import QuerySet

from calls import progress
from calls.models import Call, Fragment, Turn
from practice.prepared import prepared, repeating_cursor, save_fields

_KEEP_IF_AWAITED = """
    INSERT INTO calls_fragment (call_id, step, text)
    SELECT id, step, %s FROM calls_call WHERE id = %s AND step = %s AND ended_at IS NULL
"""
# The lock keeps the call from ending, and being read, before the words are committed. SQLite has
# one writer at a time, and needs none. Not waiting for the disk risks half a second's guesses, only
# if PostgreSQL itself crashes, and Twilio's list of its requests then has them.
_ON_POSTGRESQL = "AND set_config('synchronous_commit', 'off', true) = 'off' FOR SHARE"


def keep_fragment(call_id: UUID, step: int, text: str) -> None:
    """Five webhooks in six come here, nearly all for a turn that is still to come."""
    sql = _KEEP_IF_AWAITED + (_ON_POSTGRESQL if connection.vendor == "postgresql" else "")
    stored_id = Call._meta.pk.get_db_prep_value(call_id, connection)
    with repeating_cursor() as cursor:
        cursor.execute(sql, [text, stored_id, step])
        if cursor.rowcount:
            return
    with transaction.atomic():
        if call := progress.lock_if_kept(call_id):
            keep_words(call, step, text)


def keep_words(call: Call, step: int, text: str) -> None:
    """Keep speech for the scanner that the dialogue has not had. The call must be locked.

    Words that are already held change nothing, since news would reopen a closed Review Item.
    """
    turns = [turn for turn in _their_turns(call.id) if turn.step == step and turn.text]
    if any(not turn.cut_off or text.casefold() in turn.text.casefold() for turn in turns):
        return
    call.fragments.create(step=step, text=text)
    if call.ended_at:
        call.needs_reading = True
        call.save(update_fields=["needs_reading"])


@prepared
def _their_turns(call_id: UUID) -> QuerySet[Turn]:
    return Turn.objects.filter(call=call_id, speaker=Turn.Speaker.OTHER)


@prepared
def _fragments(call_id: UUID) -> QuerySet[Fragment, tuple[int, str]]:
    return Fragment.objects.filter(call=call_id).order_by("pk").values_list("step", "text")


def steps_heard_whole(call: Call) -> set[int]:
    return {turn.step for turn in _their_turns(call.id) if turn.text and not turn.cut_off}


def in_order(call: Call) -> list[Turn]:
    """As it was spoken. Speech that arrived late has a later index, but keeps its step."""
    turns = call.turns.all()
    return sorted(turns, key=lambda turn: (turn.step, turn.speaker == "agent", turn.index))


@prepared
def unread(kind: str) -> QuerySet[Call, UUID]:
    return Call.objects.filter(kind=kind, needs_reading=True).values_list("pk", flat=True)


def claim_for_reading(call_id: UUID, now: datetime) -> Call | None:
    """Lock an ended call and complete its transcript. The claim is undone with the transaction."""
    assert transaction.get_connection().in_atomic_block
    call = progress.lock_if_kept(call_id)
    if not (call and call.needs_reading):
        return None
    call.needs_reading = False
    save_fields(call, ["needs_reading"])
    if fragments := _fragments(call_id):
        _add_cut_off_speech(call, fragments, now)
        call.fragments.all().delete()
    return call


def _add_cut_off_speech(call: Call, fragments: list[tuple[int, str]], now: datetime) -> None:
    whole = steps_heard_whole(call)
    guesses = defaultdict(list)
    for step, text in fragments:
        if step not in whole:
            guesses[step].append(text)
    if not guesses:
        return
    heard = _their_turns(call.id)
    questions = {turn.step: turn.line for turn in heard}
    for step, texts in sorted(guesses.items()):
        kept = [turn.text for turn in heard if turn.step == step]
        if text := " … ".join(_longest(texts, kept)):
            call.turns.create(
                index=call.turn_count,
                step=step,
                speaker=Turn.Speaker.OTHER,
                line=questions.get(step, call.awaiting),
                text=text,
                at=now,
                cut_off=True,
            )
            call.turn_count += 1
    call.save(update_fields=["turn_count"])


def _longest(guesses: list[str], kept: list[str]) -> list[str]:
    """The recogniser's guesses grow and change. Keep each that no other one contains."""
    longest = list(kept)
    for guess in sorted(guesses, key=len, reverse=True):
        if not any(guess.casefold() in longer.casefold() for longer in longest):
            longest.append(guess)
    return sorted(longest[len(kept) :], key=guesses.index)
