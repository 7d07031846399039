"""The finished transcript, matched again against the Release.

It takes nothing from the dialogue's state but the Binding Acceptance that it is checking, and it
reads speech that the dialogue never got, such as words cut off by a hang-up.
"""

from collections.abc import Iterator, Sequence
from datetime import date, datetime, time
from typing import Protocol

from rebooking.brief import Brief, say_slot
from rebooking.dialogue.offers import agrees_it_is_free, names_another, was_read_back
from rebooking.hearing.line import Act, LineCue, hear_line
from rebooking.hearing.offers import Reason, match_offer
from rebooking.hearing.offers.clauses import mentions_slot


class Spoken(Protocol):
    @property
    def index(self) -> int: ...
    @property
    def speaker(self) -> str: ...
    @property
    def line(self) -> str: ...
    @property
    def text(self) -> str: ...
    @property
    def cut_off(self) -> bool: ...


def recheck(
    brief: Brief,
    turns: Sequence[Spoken],
    binding: datetime | None,
    began: datetime,
) -> str | None:
    """How the transcript disagrees with the Binding Acceptance, in plain words, if it does."""
    today = began.date()
    turns = sorted(turns, key=lambda turn: turn.index)
    accepts = [at for at, turn in enumerate(turns) if _said(turn, "accept")]
    if not accepts:
        return f"The transcript shows no acceptance of {say_slot(binding)}." if binding else None
    before, accept, after = turns[: accepts[-1]], turns[accepts[-1]], turns[accepts[-1] :]
    taken_back = _taking_back(after)
    if binding is None:
        return None if taken_back else "HoldFor accepted a slot that is not recorded as binding."
    slot = say_slot(binding)
    if slot not in accept.text:
        return f"The last slot that HoldFor accepted aloud was not {slot}."
    if not _was_offered(brief, before, binding, today, began.time()):
        return f"The transcript shows no Offer of {slot} inside the Envelope."
    if taken_back:
        return f"After HoldFor accepted {slot}, reception seems to have withdrawn it."
    return _second_thoughts(brief, after, binding, today)


def _said(turn: Spoken, *lines: str) -> bool:
    return turn.speaker == "agent" and turn.line in lines


def _taking_back(turns: Sequence[Spoken]) -> bool:
    said = []
    for turn in turns:
        if turn.speaker == "agent":
            said.append(turn.line)
        elif hear_line(turn.text).takes_back(after_read_back=was_read_back(said)):
            return True
    return False


def _was_offered(
    brief: Brief, before: Sequence[Spoken], binding: datetime, today: date, began: time | None
) -> bool:
    """Whether the slot was plainly offered, or was named and then said to be free."""
    checks: list[int] = []  # since the last Offer was done with, and of this slot
    for at, turn in enumerate(before):
        if _said(turn, "check") and say_slot(binding) in turn.text:
            checks.append(at)
        elif _said(turn, "check", "accept", "refuse", "ask_offer", "ask_missing"):
            checks = []

    def reasons(turns: Sequence[Spoken]) -> set[Reason]:
        matches = (
            match_offer(said, brief.envelope, today, brief.practice_hours, began, earlier)
            for said, earlier in _readings(turns)
        )
        return {match.reason for match in matches if match.slot == binding}

    if not checks:
        return Reason.FITS in reasons(before)
    replies = [turn.text for turn in before[checks[-1] :] if turn.speaker == "other"]
    answer = hear_line("".join(replies[-1:]), at_desk=True)
    named = any(Reason.TO_CHECK in reasons(before[:at]) for at in checks)
    return named and agrees_it_is_free(answer, binding, today, brief)


def _readings(turns: Sequence[Spoken]) -> Iterator[tuple[list[str], str]]:
    """The last turn, alone or with those that it completed, and what was named before them."""
    heard: list[str] = []
    open_offer: list[str] = []
    for turn in turns:
        if turn.speaker == "other" and (words := hear_line(turn.text, at_desk=True).slot_words):
            heard.append(words)
        elif _said(turn, "ask_missing"):
            open_offer += heard[-1:]
        elif _said(turn, "accept", "refuse", "ask_offer"):
            open_offer = []
    for start in range(len(open_offer) + 1):
        for earlier in ["", *filter(mentions_slot, heard[:-1])]:
            yield [*open_offer[start:], *heard[-1:]], earlier


def _second_thoughts(
    brief: Brief, after: Sequence[Spoken], binding: datetime, today: date
) -> str | None:
    """Reads what was said since the slot was last put to reception as a question."""
    asked = max(at for at, turn in enumerate(after) if _said(turn, "accept", "read_back"))
    slot = say_slot(binding)
    for turn in after[asked:]:
        if turn.speaker != "other":
            continue
        line = hear_line(turn.text)
        if names_another(line, binding, today, brief):
            return f"HoldFor accepted {slot}, but reception then named something else."
        if turn.cut_off and line.has(LineCue.HEDGE, Act.RING_BACK):
            return f"HoldFor accepted {slot}, but the call ended as reception began to correct it."
    return None
