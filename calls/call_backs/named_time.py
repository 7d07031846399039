"""Which of the times in her words is a time to ring."""

from itertools import zip_longest

from calls.call_backs.when import When
from speech.clauses import Clause


def asks_us_to_ring(clause: Clause) -> bool:
    """Whether the clause asks us to ring her. "My niece will ring at five" does not."""
    if clause.has("negation", "past", "her own errand"):
        return False
    if clause.has("polite request") or not clause.has("ringing"):
        return clause.has("polite request")
    verb = min(clause.starts("ringing"))
    caller = max((at for at in clause.starts("another caller") if at < verb), default=None)
    if caller is not None and not any(caller < at < verb for at in clause.starts("turns to us")):
        return False
    # Where the verb comes last, as in Hindi, it is the words after it that say who rings.
    comes_last = max(clause.starts("when"), default=verb) < verb
    return not comes_last or clause.is_made_of("plain", start=verb + 1)


class NamedTime:
    """The time she asks for, and the time from which she only says that she will be free."""

    def __init__(self, turn: list[Clause]) -> None:
        self.wanted, self.free_from = When(), When()
        self.has_the_last_word = False  # no "don't ring" came after the time
        self._correcting = False
        self._aside: Clause | None = None  # the latest clause, if it was about something else
        self._holding_on = any(clause.has("holding on") for clause in turn)
        for clause, following in zip_longest(turn, turn[1:]):
            self.has_the_last_word &= not clause.has("no call")
            if clause.has("when"):
                self._read_time(clause, following)
            else:
                self._read_other(clause)

    def _read_time(self, clause: Clause, following: Clause | None) -> None:
        if _is_waiting_until(clause):
            self.free_from.add(clause, correcting=self._correcting, at_its_end=True)
            self._aside = None
        elif clause.has("refusing"):
            self.wanted.refuse(clause)
            self.free_from.refuse(clause)
            self._aside, self._correcting = clause, True
        elif asks_us_to_ring(clause):
            self._want(clause)
        elif clause.has("past", "telling the time"):
            self._aside = clause
        elif clause.has("available"):
            if not clause.has("free only until"):
                self.free_from.add(clause, correcting=self._correcting)
            self._aside = None
        elif (
            not clause.is_made_of("plain")
            or self._continues(clause)
            or _introduces(clause, following)
        ):
            self.wanted.vague |= self.wanted.has_time and clause.has("or")
            self._aside = clause
        elif not (self._holding_on and clause.durations and not self.wanted.has_time):
            self._correcting |= bool(following and following.is_only("correcting"))
            self._correcting |= clause.has("concluding")
            self._want(clause)

    def _read_other(self, clause: Clause) -> None:
        aside = self._aside
        takes_back = clause.has("taking back") or (clause.has("that is") and clause.has("refusing"))
        if self.wanted.has_time and clause.has("stray") and clause.is_made_of("plain"):
            self.wanted.vague = True
        elif self.wanted.has_time and takes_back:
            self.wanted.taken_back = self._correcting = True
        elif aside and aside.has("when") and _points_to(aside, clause):
            self._want(aside, at_its_end=True)
        if clause.has("correcting"):
            self._correcting = True
        elif not clause.is_made_of("plain") and not (aside and aside.has("when")):
            self._aside = clause

    def _want(self, clause: Clause, *, at_its_end: bool = False) -> None:
        correcting = self._correcting or clause.has("correcting")
        self.wanted.add(clause, correcting=correcting, at_its_end=at_its_end)
        self._aside, self._correcting = None, False
        self.has_the_last_word = True

    def _continues(self, clause: Clause) -> bool:
        """In "the nurse is coming, at two" the time is the nurse's."""
        aside = self._aside
        if not aside or clause.has("preferring"):
            return False
        if clause.has("goes on") and not (
            asks_us_to_ring(aside) or aside.has("refusing", "not now")
        ):
            return True
        if aside.sentence != clause.sentence:
            return False
        if self._correcting and not aside.has("refusing"):
            return False
        if aside.clocks or aside.durations:
            return clause.has("adding")
        return aside.has("engagement", "past")


def _is_waiting_until(clause: Clause) -> bool:
    """Whether its "until" is when she can next be rung."""
    if not clause.has("waiting until") or clause.has("past", "not begun") or len(clause.clocks) > 1:
        return False
    return clause.has("negation") or not (
        clause.has("before", "available") or asks_us_to_ring(clause)
    )


def _introduces(clause: Clause, following: Clause | None) -> bool:
    """In "at two I have the nurse" the time is the nurse's too."""
    if not following or following.sentence != clause.sentence or clause.has("preferring"):
        return False
    if following.has("when", "available", "over by then") or clause.durations:
        return False
    leads_on = not following.after_pause or clause.has("at")
    return leads_on and following.has("about her") and following.has("refusing", "engagement")


def _points_to(aside: Clause, clause: Clause) -> bool:
    """ "... so ring then" takes the time before it, and "after that" the time something ends."""
    if aside.has("refusing", "past") or clause.has("refusing"):
        return False
    if clause.has("from then"):
        return (asks_us_to_ring(clause) or clause.is_made_of("plain")) and not aside.has(
            "beginning"
        )
    return clause.has("ring then") and asks_us_to_ring(clause)
