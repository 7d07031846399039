"""Which of the times in her words is a time to ring."""

from itertools import zip_longest

from calls.call_backs import words
from calls.call_backs.plain import PLAIN
from calls.call_backs.when import When
from speech.times.clauses import NEGATION, STRAY, Clause


def requests(clause: Clause) -> bool:
    """Whether the clause asks us to ring her. "My niece will ring at five" does not."""
    if clause.has(NEGATION) or clause.has(words.PAST) or clause.has(words.HER_OWN_ERRAND):
        return False
    if clause.has(words.POLITE_REQUEST):
        return True
    verb = words.RINGING.search(clause.words)
    if not verb or words.ANOTHER_CALLER.search(before := clause.words[: verb.end()]):
        return False
    # Where the verb comes last, as in Hindi, it is the words after it that say who rings.
    after = clause.saying(clause.words[verb.end() :])
    return not words.WHEN.search(before) or after.has(words.WHEN) or is_plain(after)


def refuses(clause: Clause) -> bool:
    return clause.has(NEGATION) or clause.has(words.REFUSING)


def is_plain(clause: Clause) -> bool:
    return clause.without(words.SAYING_IT_SUITS).is_made_of(PLAIN)


class NamedTime:
    """The time she asks for, and the time from which she only says that she will be free."""

    def __init__(self, turn: list[Clause]) -> None:
        self.wanted, self.free_from = When(), When()
        self.has_the_last_word = False  # no "don't ring" came after the time
        self._correcting = False
        self._aside: Clause | None = None  # the latest clause, if it was about something else
        self._holding_on = any(clause.has(words.HOLDING_ON) for clause in turn)
        for clause, following in zip_longest(turn, turn[1:]):
            self.has_the_last_word &= not clause.has(words.NO_CALL)
            if clause.has(words.WHEN):
                self._read_time(clause, following)
            else:
                self._read_other(clause)

    def _read_time(self, clause: Clause, following: Clause | None) -> None:
        if waiting := _waiting_until(clause):
            self.free_from.add(waiting, correcting=self._correcting)
            self._aside = None
        elif refuses(clause):
            self.wanted.refuse(clause)
            self.free_from.refuse(clause)
            self._aside, self._correcting = clause, True
        elif requests(clause):
            self._want(clause)
        elif clause.has(words.PAST) or clause.has(words.TELLING_THE_TIME):
            self._aside = clause
        elif clause.has(words.AVAILABLE):
            if not clause.has(words.FREE_ONLY_UNTIL):
                self.free_from.add(clause, correcting=self._correcting)
            self._aside = None
        elif not is_plain(clause) or self._continues(clause) or _introduces(clause, following):
            self.wanted.vague |= self.wanted.has_time and clause.words.startswith("or ")
            self._aside = clause
        elif not (self._holding_on and clause.spans and not self.wanted.has_time):
            self._correcting |= bool(following and following.is_only(words.CORRECTING))
            self._correcting |= clause.words.startswith(("so ", "but "))
            self._want(clause)

    def _read_other(self, clause: Clause) -> None:
        aside = self._aside
        if self.wanted.has_time and clause.has(STRAY) and is_plain(clause):
            self.wanted.vague = True
        elif self.wanted.has_time and _takes_back(clause):
            self.wanted.taken_back = self._correcting = True
        elif aside and aside.has(words.WHEN) and _points_to(aside, clause):
            self._want(aside.without(words.UNTIL))
        if clause.has(words.CORRECTING):
            self._correcting = True
        elif not is_plain(clause) and not (aside and aside.has(words.WHEN)):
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
        if self._correcting and not refuses(aside):
            return False
        if aside.clocks or aside.spans:
            return clause.words.startswith(("and ", "or "))
        return aside.has(words.ENGAGEMENT) or aside.has(words.PAST)


def _takes_back(clause: Clause) -> bool:
    finds_fault = clause.words.startswith("that is ") and clause.has(words.REFUSING)
    return finds_fault or clause.is_only(words.TAKING_BACK)


def _waiting_until(clause: Clause) -> Clause | None:
    """The clause without its "until", if that is when she can next be rung."""
    wait = words.WAITING_UNTIL.search(clause.words)
    if not wait or clause.has(words.PAST) or clause.has(words.NOT_BEGUN) or len(clause.clocks) > 1:
        return None
    if not clause.has(NEGATION) and (
        wait["bound"] == "before" or clause.has(words.AVAILABLE) or requests(clause)
    ):
        return None
    return clause.without(words.UNTIL)


def _introduces(clause: Clause, following: Clause | None) -> bool:
    """In "at two I have the nurse" the time is the nurse's too."""
    if not following or following.sentence != clause.sentence or clause.has(words.PREFERRING):
        return False
    if following.has(words.WHEN) or following.has(words.AVAILABLE) or clause.spans:
        return False
    engaged = refuses(following) or following.has(words.ENGAGEMENT)
    about_her = following.words.removeprefix("and ").startswith(
        ("i ", "we ", "my ", "the ", "there ")
    )
    leads_on = not following.after_pause or clause.words.startswith("at ")
    return engaged and about_her and leads_on and not following.has(words.OVER_BY_THEN)


def _points_to(aside: Clause, clause: Clause) -> bool:
    """ "... so ring then" takes the time before it, and "after that" the time something ends."""
    if refuses(aside) or refuses(clause) or aside.has(words.PAST):
        return False
    if clause.has(words.FROM_THEN):
        return (requests(clause) or is_plain(clause)) and not aside.has(words.BEGINNING)
    return clause.has(words.THEN) and requests(clause)
