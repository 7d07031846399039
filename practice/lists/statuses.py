"""Cells that say something in words: a slot's status, a registration, a communication need.

Each system and each practice words them its own way, so they are read by the words in them.
"""

import re
from functools import lru_cache

from practice.lists.cells import plain_words, yes_or_no
from practice.models import Departure, Need


def _any_of(words: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{words})\b")


_NOBODY_KNOWS = re.compile(
    r"unknown|tbc|pending|\?+|not (?:yet )?(?:known|recorded|asked|stated|specified|set)"
)
_DIED = _any_of("died|dead|deceased|death|rip|passed away")
# "Cancelled - death in the family" is not hers.
_ANOTHERS_DEATH = _any_of(
    "family|relative|bereave[a-z]*|husband|wife|spouse|partner|certificat[a-z]*|not"
)

_NOT_SEEN = _any_of(
    "not|no|never|without|before|unable|failed|dna|fta|missed|cancell?ed|cancellation|walked out"
    "|(?:didn|couldn|wasn|can) ?t|unanswered|unsuccessful|abandoned|declined|refused|noshow"
)
_SEEN = _any_of("attended|left|visited|seen|finished|completed?|departed|fulfilled")
# A status means that she was seen only if all its other words are these: not "Left a message".
_HOW_SEEN = _any_of(
    "and|&|by|at|in|on|the|has|was|been|patient|pt|appointment|appt|slot|consultation|consult"
    "|telephone|tel|phone|call|video|online|remote|face|to face|f2f|person|home|visit|surgery"
    "|gp|doctor|dr|nurse|clinician|arrived|late|time"
)

_LEFT = _any_of(
    "left|deduct[a-z]*|inactive|removed|removal|moved|transferred out|embark[a-z]*|expired|ended"
    "|(?:de|un) ?registered|not|no longer|former|previous(?:ly)?|ex|past|rejected|cancell?ed"
)
_REGISTERED = _any_of(
    "registered|registration|current|currently|active|live|regular|permanent|temporary|temp"
    "|applied|application|accepted|gms|pms|apms|private|emergency|immediate(?:ly)?|new|full"
)

_NO_NEED = re.compile(
    r"n a|na|not applicable|(?:no|none|nil|not|nothing)(?: (?:known|an?|any|communication|special"
    r"|additional|interpreter|support|needs?|needed|required|necessary|identified|recorded|noted))*"
    r"|(?:interpreter|support) not (?:needed|required)"
)
_NOT_ON_IT = re.compile(r"n a|na|none|nil|not(?: .*)?")
# The first that fits.
_NEEDS = (
    (Need.SIGNING, _any_of("bsl|sign|signing|signer|makaton|deafblind")),
    (Need.RELAY, _any_of("relay|textphone|minicom|typetalk")),
    (Need.INTERPRETER, _any_of("interpreter|interpreting|translator|translation")),
    (Need.CARER, _any_of("carer|advocate")),
    (Need.NO_PHONE, _any_of("text|sms|e ?mail|letter")),
    (Need.HEARING, _any_of("hearing|deaf|deafness|lip ?read[a-z]*")),
    (Need.SPEECH, _any_of("speech|aphasia|dysphasia|learning|communication aid")),
    (Need.FORMAT, _any_of("large print|easy ?read|braille|audio")),
)


@lru_cache(maxsize=256)
def is_blank(text: str) -> bool:
    return not text or _NOBODY_KNOWS.fullmatch(plain_words(text)) is not None


@lru_cache(maxsize=256)
def is_ticked(text: str) -> bool:
    """In a column such as a register's, anything but a blank or a no: a date or a code is a yes."""
    is_no = yes_or_no("attended", text) is False or _NOT_ON_IT.fullmatch(plain_words(text))
    return not (is_blank(text) or is_no)


@lru_cache(maxsize=256)
def says_died(text: str) -> bool:
    words = plain_words(text)
    return bool(_DIED.search(words)) and not _ANOTHERS_DEATH.search(words)


@lru_cache(maxsize=256)
def was_seen(status: str) -> bool | None:
    """None for a status that does not say, such as Booked."""
    if (answer := yes_or_no("attended", status)) is not None or is_blank(status):
        return answer
    words = plain_words(status)
    if _NOT_SEEN.search(words) or says_died(status):
        return False
    rest, seen = _SEEN.subn("", words)
    return True if seen and not _HOW_SEEN.sub("", rest).strip() else None


@lru_cache(maxsize=256)
def departure_in(registration: str) -> str | None:
    """Empty if she is registered, and None if the words are not known."""
    answer, words = yes_or_no("registered", registration), plain_words(registration)
    if says_died(registration):
        return Departure.DIED.value
    if answer is False or _LEFT.search(words):
        return Departure.LEFT.value
    return "" if answer or _REGISTERED.search(words) else None


@lru_cache(maxsize=256)
def need_in(text: str, heading: str) -> str:
    """Empty if she has none. A bare yes is the need that its heading names, if it names one."""
    answer, words = yes_or_no("communication_need", text), plain_words(text)
    if answer is False or _NO_NEED.fullmatch(words):
        return ""
    kinds = (
        need for said in (words, plain_words(heading)) for need, cue in _NEEDS if cue.search(said)
    )
    return next(kinds, Need.OTHER).value
