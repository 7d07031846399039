"""Reception's words as clauses, and the afterthoughts that leave a slot as it was."""

from rebooking.hearing.offers import words
from rebooking.hearing.offers.attendance import mark_attendance
from rebooking.hearing.offers.idioms import IDIOMS
from rebooking.hearing.offers.names import shorten_names
from speech.times.clauses import NEGATION, Clause, clauses
from speech.times.marks import Marked, phrases
from speech.times.reader import read_times
from speech.times.words import plain_words

SLOT = phrases("DAY|TIME")
_LONE_NUMBER = phrases(r"^(?:(?:it|that) is |at |, )*(?P<the>the )?(?P<number>\d\d?)(?: [.?])?$")
_ONE_SLOT = phrases(
    "(like|has|got|release|bookable) 1(?= (?:on|is|opening|left|slot|appointment|,) )"
)
_A_BARE_HOUR = phrases("(?P<keep>(?:have|got|is) an? )(?P<hour>1[0-2]|[2-9])(?= on (?:the )?DAY)")


def desk_clauses(text: str, clinician: str) -> list[Clause]:
    speech = Marked(plain_words(shorten_names(text, clinician), english_only=True))
    if lone := _LONE_NUMBER.match(speech.line):
        is_date = lone["the"] or int(lone["number"]) > 12
        speech.line = f"the {lone['number']}th" if is_date else f"at {lone['number']}"
    mark_attendance(speech, clinician)
    speech.reword(_ONE_SLOT, r"\1 one")
    read_times(speech, _A_BARE_HOUR)
    for idiom, meaning in IDIOMS:
        speech.reword(idiom, meaning)
    return clauses(speech, words.STARTS, words.ENDS)


def is_by_the_way(clause: Clause, *, correcting: bool) -> bool:
    """Whether an afterthought leaves the slot before it as it was."""
    if clause.has(words.OTHER_PEOPLE) or clause.has(words.UNREAL):
        return False
    if not clause.has(words.ADVICE):
        return clause.has(words.SHE_SHOULD) and not (
            clause.words.startswith("and ") and (clause.has(NEGATION) or clause.has(words.TAKEN))
        )
    if clause.has(SLOT) and (
        correcting or clause.has(words.ALTERNATIVE) or clause.has(words.HESITATING)
    ):
        return False
    return not (clause.has(words.OBJECTING) or (clause.days and clause.clocks))
