"""Whether she wants ringing back, and when.

A time is recorded only if her own words named it as a time to ring, or agreed to one that had
just been said aloud. A time in any other sentence ("the nurse comes at two") is no evidence.
The words are in `references/call-backs.md`, and the quoted names here are its headings.
"""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from functools import cache

from calls.call_backs.agreement import agrees, objects_to_the_time
from calls.call_backs.named_time import NamedTime, asks_us_to_ring
from calls.call_backs.when import NotRecorded, When, still_ahead
from references.language import english, in_english, shipped_reader
from speech.clauses import Clause
from speech.patterns.matching import Patterns
from speech.tokens import Speech

WORDS = "call-backs.md"


class Wish(StrEnum):
    NAMED = "named"  # she named a time to be rung
    AGREED = "agreed"  # she agreed to the time that was offered
    LATER = "later"  # she puts us off or wants a call, and no time emerges
    NO_CALL = "no_call"
    NONE = "none"  # her words say nothing about a call-back


@dataclass(frozen=True, slots=True)
class Callback:
    """`asks` is whether she asked outright to be rung or said that she must go.

    `why` says why no time was recorded, and is empty if one was.
    """

    due: datetime | None
    wish: Wish
    asks: bool
    why: str


NOTHING_SAID = Callback(None, Wish.NONE, False, "Nothing was said about a call-back.")


@cache
def _call_back_words() -> Patterns:
    """Compiled apart, so that it looks for no days or times."""
    outline = shipped_reader(WORDS).patterns.outline
    return english().compile(outline.only("In the middle of the questions"))


def may_ask_for_a_call(speech: Speech) -> bool:
    """A quick test, for a turn that answers some other question."""
    return bool(_call_back_words().find(in_english(speech)))


def read_callback(speech: Speech, now: datetime, offered: datetime | None) -> Callback:
    """Read one turn. `now` is in the Practice's zone; `offered` is a time just said aloud."""
    times = {"now": _in_words(now), "that": _in_words(offered or now)}
    if offered:
        times |= {"offered": times["that"], "offered_hour": times["that"].split()[0]}
    reader = shipped_reader(WORDS)
    turn = reader.read(in_english(speech), **times)
    if not turn:
        return NOTHING_SAID
    said = {match.group for match in reader.patterns.find(turn[0].turn, "The whole turn")}
    asks = "must go" in said or any(
        clause.has("again") and asks_us_to_ring(clause) for clause in turn
    )
    named = NamedTime(turn)
    wanted, free_from = named.wanted, named.free_from
    if "no call" in said and not (asks and named.has_the_last_word):
        return Callback(None, Wish.NO_CALL, False, "They said that no call was wanted.")
    try:
        if offered and not wanted.has_time and agrees(turn, free_from, now, offered):
            return Callback(still_ahead(offered, now), Wish.AGREED, asks, "")
        if wanted.is_named or free_from.is_named:
            when = wanted.on(free_from) if wanted.has_time else free_from.on(wanted)
            due = when.resolve(now, offered)
            if offered and due == offered and _only_echoes(turn, said, now, offered):
                raise NotRecorded("The time was repeated, but not agreed to.")
            return Callback(due, Wish.AGREED if due == offered else Wish.NAMED, asks, "")
    except NotRecorded as cause:
        return Callback(None, Wish.LATER, asks, str(cause))
    if asks or _puts_off(turn, said, offered):
        return Callback(None, Wish.LATER, asks, "No time to ring was named or agreed.")
    return NOTHING_SAID


def _in_words(moment: datetime) -> str:
    half = "am" if moment.hour < 12 else "pm"
    return " ".join(english().standard_words(f"{moment.hour % 12 or 12}:{moment:%M} {half}"))


def _only_echoes(turn: list[Clause], said: set[str], now: datetime, offered: datetime) -> bool:
    """Our own time said back is no evidence in itself: what follows it decides."""
    if "asked back" in said:
        return not agrees(turn[1:], When(), now, offered)
    return turn[0].has("only a time") and any(map(objects_to_the_time, turn[1:]))


def _puts_off(turn: list[Clause], said: set[str], offered: datetime | None) -> bool:
    if "now is fine" in said or all(c.is_made_of("plain no") and not c.has("when") for c in turn):
        return False
    if not offered and turn[0].has("yes") and "yes but" not in said:
        return False
    if "putting off" in said:
        return True
    if offered:
        return any(map(objects_to_the_time, turn))
    return any(
        (clause.clocks or clause.durations)
        and clause.has("engagement", "refusing")
        and not clause.has("past")
        for clause in turn
    )
