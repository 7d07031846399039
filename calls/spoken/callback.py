"""Whether she wants ringing back, and when.

A time is recorded only if her own words named it as a time to ring, or agreed to one that had
just been said aloud. A time in any other sentence ("the nurse comes at two") is no evidence.
"""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from calls.spoken import callback_words as words
from calls.spoken.callback_idioms import IDIOMS
from calls.spoken.clauses import NEGATION, STRAY, Clause, clauses
from calls.spoken.marks import Marked
from calls.spoken.reader import read_times
from calls.spoken.when import NotRecorded, When, mark_relative_times, still_ahead, waking
from calls.spoken.words import plain_words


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
        _requests(clause) and clause.has(words.AGAIN) for clause in turn
    )
    named = _Named(turn)
    wanted, free_from = named.wanted, named.free_from
    if words.NO_CALL.search(speech.line) and not (asks and named.has_the_last_word):
        return Callback(None, Wish.NO_CALL, False, "They said that no call was wanted.")
    try:
        if offered and not wanted.is_named and _agrees(turn, free_from, now, offered):
            return Callback(still_ahead(offered, now), Wish.AGREED, asks, "")
        if wanted.is_named or free_from.is_named:
            when = wanted if wanted.has_time or not free_from.has_time else free_from.on(wanted)
            due = when.resolve(now, offered)
            if due == offered and words.ECHO.match(speech.line):
                raise NotRecorded("The time was only repeated, as a question.")
            return Callback(due, Wish.AGREED if due == offered else Wish.NAMED, asks, "")
    except NotRecorded as cause:
        return Callback(None, Wish.LATER, asks, str(cause))
    if asks or _puts_off(speech.line, turn, offered):
        return Callback(None, Wish.LATER, asks, "No time to ring was named or agreed.")
    return Callback(None, Wish.NONE, False, "Nothing was said about a call-back.")


def _requests(clause: Clause) -> bool:
    return clause.has(words.REQUEST) and not clause.has(NEGATION) and not clause.has(words.PAST)


def _refuses(clause: Clause) -> bool:
    return clause.has(NEGATION) or clause.has(words.REFUSING)


def _is_plain(clause: Clause) -> bool:
    return clause.without(words.OWN_OPINION).is_made_of(words.PLAIN)


class _Named:
    """The time she asks for, and the time from which she only says that she will be free."""

    def __init__(self, turn: list[Clause]) -> None:
        self.wanted, self.free_from = When(), When()
        self.has_the_last_word = False  # no "don't ring" came after the time
        self._correcting = False
        self._aside: Clause | None = None  # the latest clause, if it was about something else
        self._holding_on = any(clause.has(words.HOLDING_ON) for clause in turn)
        for clause in turn:
            self.has_the_last_word &= not clause.has(words.NO_CALL)
            if clause.has(words.WHEN):
                self._read_time(clause)
            else:
                self._read_other(clause)

    def _read_time(self, clause: Clause) -> None:
        if _refuses(clause):
            self.wanted.refuse(clause)
            self.free_from.refuse(clause)
            self._aside, self._correcting = clause, True
        elif _requests(clause):
            self._want(clause)
        elif clause.has(words.PAST) or clause.has(words.TELLING_THE_TIME):
            self._aside = clause
        elif clause.has(words.AVAILABLE):
            if not clause.has(words.FREE_ONLY_UNTIL):
                self.free_from.add(clause, correcting=self._correcting)
            self._aside = None
        elif _is_plain(clause) and not self._continues(clause):
            if not (self._holding_on and clause.spans):
                self._want(clause)
        else:
            self._aside = clause

    def _read_other(self, clause: Clause) -> None:
        aside = self._aside
        if self.wanted.has_time and clause.has(STRAY) and _is_plain(clause):
            self.wanted.vague = True
        elif clause.has(words.THEN) and (_requests(clause) or _is_plain(clause)):
            if aside and not _refuses(aside) and aside.has(words.A_GOOD_MOMENT):
                self._want(aside)
        elif self.wanted.has_time and clause.is_only(words.TAKING_BACK):
            self.wanted.taken_back = True
        if clause.has(words.CORRECTING):
            self._correcting = True
        elif not _is_plain(clause) and not (aside and aside.has(words.WHEN)):
            self._aside = clause

    def _want(self, clause: Clause) -> None:
        self.wanted.add(clause, correcting=self._correcting or clause.has(words.CORRECTING))
        self._aside, self._correcting = None, False
        self.has_the_last_word = True

    def _continues(self, clause: Clause) -> bool:
        """In "the nurse is coming, at two" the time is the nurse's."""
        aside = self._aside
        if not aside or aside.sentence != clause.sentence or clause.has(words.PREFERRING):
            return False
        if self._correcting and not _refuses(aside):
            return False
        if aside.clocks or aside.spans:
            return clause.words.startswith(("and ", "or "))
        return aside.has(words.ENGAGEMENT) or aside.has(words.PAST)


def _agrees(turn: list[Clause], free_from: When, now: datetime, offered: datetime) -> bool:
    if not any(clause.has(words.AGREEING) for clause in turn):
        return False
    if free_from.has_time and free_from.resolve(now, offered) > offered:
        return False
    if free_from.day and not free_from.day.fits(offered.date(), now.date()):
        return False
    over_by_then = any(clause.has(words.BY_THEN) and not _refuses(clause) for clause in turn)
    for clause in turn:
        if clause.clocks and not clause.days and not _refuses(clause):
            times = waking(clause.clocks[0])
            if clause.has(words.AVAILABLE) and clause.has(words.FREE_ONLY_UNTIL):
                if times and times[0] > offered.time():
                    continue
            elif over_by_then and times and times[0] < offered.time():
                continue
        if _stands_in_the_way(clause):
            return False
    return True


def _stands_in_the_way(clause: Clause) -> bool:
    if _refuses(clause) or clause.has(words.HEDGING) or clause.has(STRAY):
        return True
    if clause.has(words.NOW_IS_FINE) or clause.has(words.NOT_NOW):
        return clause.has(words.NOW_IS_FINE)
    if clause.has(words.AVAILABLE):
        return clause.has(words.FREE_ONLY_UNTIL)
    if clause.has(words.OVER_BY_THEN):
        return False
    return clause.has(words.WHEN) or (clause.has(words.ENGAGEMENT) and not _is_plain(clause))


def _puts_off(line: str, turn: list[Clause], offered: datetime | None) -> bool:
    if words.NOW_IS_FINE.search(line) or words.PLAIN_NO.match(line):
        return False
    if words.PUTTING_OFF.search(line):
        return True
    if offered:
        return any(_stands_in_the_way(clause) for clause in turn)
    return any(
        (clause.clocks or clause.spans)
        and (clause.has(words.ENGAGEMENT) or _refuses(clause))
        and not clause.has(words.PAST)
        for clause in turn
    )
