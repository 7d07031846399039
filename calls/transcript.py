"""A finished call's transcript, with the speech that a hang-up cut off."""

from collections import defaultdict
from datetime import datetime
from uuid import UUID

from django.db import transaction

from calls import progress
from calls.models import Call, Fragment, Turn


@transaction.atomic
def keep_fragment(call_id: UUID, step: int, text: str) -> None:
    """Most webhooks come here, nearly all for a turn that is still to come: nothing holds those."""
    next_step, ended_at = progress.locked().values_list("step", "ended_at").get(pk=call_id)
    if step == next_step and ended_at is None:
        Fragment.objects.create(call_id=call_id, step=step, text=text)
    else:
        keep_words(progress.locked().get(pk=call_id), step, text)


def keep_words(call: Call, step: int, text: str) -> None:
    """Keep speech for the scanner that the dialogue has not had. The call must be locked.

    Words that are already held change nothing, since news would reopen a closed Review Item.
    """
    turns = call.turns.filter(step=step, speaker=Turn.Speaker.OTHER).exclude(text="")
    if any(not turn.cut_off or text.casefold() in turn.text.casefold() for turn in turns):
        return
    call.fragments.create(step=step, text=text)
    if call.ended_at:
        call.needs_reading = True
        call.save(update_fields=["needs_reading"])


def steps_heard_whole(call: Call) -> set[int]:
    whole = call.turns.filter(speaker=Turn.Speaker.OTHER, cut_off=False).exclude(text="")
    return set(whole.values_list("step", flat=True))


def in_order(call: Call) -> list[Turn]:
    """As it was spoken. Speech that arrived late has a later index, but keeps its step."""
    turns = call.turns.all()
    return sorted(turns, key=lambda turn: (turn.step, turn.speaker == "agent", turn.index))


def unread(kind: Call.Kind) -> list[UUID]:
    return list(Call.objects.filter(kind=kind, needs_reading=True).values_list("pk", flat=True))


def claim_for_reading(call_id: UUID, now: datetime) -> Call | None:
    """Lock an ended call and complete its transcript. The claim is undone with the transaction."""
    assert transaction.get_connection().in_atomic_block
    if not Call.objects.filter(pk=call_id, needs_reading=True).update(needs_reading=False):
        return None
    call = progress.lock(call_id)
    if fragments := list(call.fragments.order_by("pk")):
        _add_cut_off_speech(call, fragments, now)
        Fragment.objects.filter(pk__in=[fragment.pk for fragment in fragments]).delete()
    return call


def _add_cut_off_speech(call: Call, fragments: list[Fragment], now: datetime) -> None:
    heard = list(call.turns.filter(speaker=Turn.Speaker.OTHER))
    whole = steps_heard_whole(call)
    questions = {turn.step: turn.line for turn in heard}
    guesses = defaultdict(list)
    for fragment in fragments:
        if fragment.step not in whole:
            guesses[fragment.step].append(fragment.text)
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
