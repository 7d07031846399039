"""Reception's words as clauses, and what can be told of a clause on its own."""

from calls.spoken.clauses import Clause, clauses
from calls.spoken.marks import Marked, phrases
from calls.spoken.reader import read_times
from calls.spoken.words import plain_words
from rebooking.matching import words
from rebooking.matching.attendance import mark_attendance
from rebooking.matching.idioms import IDIOMS
from rebooking.matching.plain import PLAIN

SLOT = phrases("DAY|TIME")
_ANOTHER_SLOT = phrases("TIME|STRAY|later|earlier|another|also")
_LONE_NUMBER = phrases(r"^(?:(?:it|that) is |at |, )*(?P<the>the )?(?P<number>\d\d?)(?: [.?])?$")


def desk_clauses(text: str, clinician: str) -> list[Clause]:
    speech = Marked(plain_words(text, english_only=True))
    if lone := _LONE_NUMBER.match(speech.line):
        is_date = lone["the"] or int(lone["number"]) > 12
        speech.line = f"the {lone['number']}th" if is_date else f"at {lone['number']}"
    mark_attendance(speech, clinician)
    read_times(speech)
    for idiom, meaning in IDIOMS:
        speech.reword(idiom, meaning)
    return clauses(speech, words.STARTS, words.ENDS)


def is_plain(clause: Clause) -> bool:
    return clause.is_made_of(PLAIN)


def is_strange(clause: Clause, *, vouched_for: bool) -> bool:
    """A day or time among words that are not known to offer it."""
    if not clause.has(SLOT):
        return False
    if not vouched_for:
        return not is_plain(clause.without(words.NAMES))
    remark = words.SAID_OF_IT.search(clause.words)
    return bool(remark and not is_plain(clause.saying(remark[1]).without(words.NAMES)))


def is_by_the_way(clause: Clause, *, correcting: bool) -> bool:
    """Whether an afterthought leaves the slot before it as it was."""
    if not clause.has(words.ADVICE):
        return clause.has(words.BY_THE_WAY) and not (is_plain(clause) or clause.has(_ANOTHER_SLOT))
    if clause.has(SLOT) and (
        correcting or clause.has(words.ALTERNATIVE) or clause.has(words.HESITATING)
    ):
        return False
    return not (clause.has(words.OBJECTING) or (clause.days and clause.clocks))
