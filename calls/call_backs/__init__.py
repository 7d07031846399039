"""Whether she wants ringing back, and when.

A time is recorded only if her own words named it as a time to ring, or agreed to one that had
just been said aloud. A time in any other sentence ("the nurse comes at two") is no evidence.
"""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from calls.call_backs import words
from calls.call_backs.agreement import agrees, stands_in_the_way
from calls.call_backs.idioms import IDIOMS
from calls.call_backs.named_time import NamedTime, refuses, requests
from calls.call_backs.when import NotRecorded, When, mark_relative_times, still_ahead
from speech.times.clauses import Clause, clauses
from speech.times.marks import Marked
from speech.times.reader import read_times
from speech.times.words import plain_words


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


def read_callback(text: str, now: datetime, offered: datetime | None) -> Callback:
    """Read one turn. `now` is in the Practice's zone; `offered` is a time just said aloud."""
    speech = Marked(plain_words(text, english_only=False))
    mark_relative_times(speech, now, offered)
    read_times(speech, words.BARE_HOURS)
    for idiom, meaning in IDIOMS:
        speech.reword(idiom, meaning)
    turn = clauses(speech, words.STARTS, words.ENDS)
    asks = bool(words.MUST_GO.search(speech.line)) or any(
        requests(clause) and clause.has(words.AGAIN) for clause in turn
    )
    named = NamedTime(turn)
    wanted, free_from = named.wanted, named.free_from
    if words.NO_CALL.search(speech.line) and not (asks and named.has_the_last_word):
        return Callback(None, Wish.NO_CALL, False, "They said that no call was wanted.")
    try:
        if offered and not wanted.has_time and agrees(turn, free_from, now, offered):
            return Callback(still_ahead(offered, now), Wish.AGREED, asks, "")
        if wanted.is_named or free_from.is_named:
            when = wanted.on(free_from) if wanted.has_time else free_from.on(wanted)
            due = when.resolve(now, offered)
            if offered and due == offered and _only_echoes(turn, now, offered):
                raise NotRecorded("The time was repeated, but not agreed to.")
            return Callback(due, Wish.AGREED if due == offered else Wish.NAMED, asks, "")
    except NotRecorded as cause:
        return Callback(None, Wish.LATER, asks, str(cause))
    if asks or _puts_off(speech.line, turn, offered):
        return Callback(None, Wish.LATER, asks, "No time to ring was named or agreed.")
    return Callback(None, Wish.NONE, False, "Nothing was said about a call-back.")


def _only_echoes(turn: list[Clause], now: datetime, offered: datetime) -> bool:
    """Our own time said back is no evidence in itself: what follows it decides."""
    if words.ASKED_BACK.match(turn[0].speech.line):
        return not agrees(turn[1:], When(), now, offered)
    return turn[0].is_only(words.ECHO) and any(map(stands_in_the_way, turn[1:]))


def _puts_off(line: str, turn: list[Clause], offered: datetime | None) -> bool:
    if words.NOW_IS_FINE.search(line) or words.PLAIN_NO.match(line):
        return False
    if not offered and turn and turn[0].has(words.YES) and not words.YES_BUT.search(line):
        return False
    if words.PUTTING_OFF.search(line):
        return True
    if offered:
        return any(stands_in_the_way(clause) for clause in turn)
    return any(
        (clause.clocks or clause.spans)
        and (clause.has(words.ENGAGEMENT) or refuses(clause))
        and not clause.has(words.PAST)
        for clause in turn
    )
