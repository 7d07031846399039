"""Whether she wants ringing back, and when.

A time is recorded only if her own words named it as a time to ring, or agreed to one that had
just been said aloud. A time in any other sentence ("the nurse comes at two") is no evidence.
"""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from calls.spoken import callback_words as words
from calls.spoken.clauses import NEGATION, Clause, clauses
from calls.spoken.marks import Marked, phrases
from calls.spoken.reader import read_times
from calls.spoken.when import NotRecorded, When, mark_relative_times
from calls.spoken.words import plain_words

_WHEN = phrases("DAY|TIME|SPAN|PART|LUNCH")
_TIME = phrases("TIME|SPAN")
_OWN_OPINION = phrases(
    r"^(?:(?:and|but|so|or) )?(?:i|we)(?: (?:would|should|can|could|will|do))? (?:think|say|prefer|like|rather|suppose|reckon|do|manage)"
)
_PLAIN_NO = phrases(
    r"^(?:(?:no|thanks|thank you|love|dear|i am (?:fine|alright|okay)|you are alright|it is (?:fine|alright|okay)|[,.]) ?)+$"
)


class Wish(StrEnum):
    NAMED = "named"
    AGREED = "agreed"
    LATER = "later"
    NO_CALL = "no_call"
    NONE = "none"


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
    for idiom, meaning in words.IDIOMS:
        speech.reword(idiom, meaning)
    parts = clauses(speech.line, words.STARTS, words.ENDS)
    asks = bool(words.MUST_GO.search(speech.line)) or any(
        _requests(part.words) and words.AGAIN.search(part.words) for part in parts
    )
    wanted, free_from = _times_named(speech, parts)
    if words.NO_CALL.search(speech.line) and not (asks and wanted.is_named):
        return Callback(None, Wish.NO_CALL, False, "They said that no call was wanted.")
    try:
        if offered and not wanted.is_named and _agrees(speech, parts, free_from, now, offered):
            return Callback(When.still_ahead(offered, now), Wish.AGREED, asks, "")
        if wanted.is_named or free_from.is_named:
            when = wanted if wanted.has_time or not free_from.has_time else free_from.on(wanted)
            due = when.resolve(now, offered)
            return Callback(due, Wish.AGREED if due == offered else Wish.NAMED, asks, "")
    except NotRecorded as cause:
        return Callback(None, Wish.LATER, asks, str(cause))
    if asks or _puts_off(speech.line, offered):
        return Callback(None, Wish.LATER, asks, "No time to ring was named or agreed.")
    return Callback(None, Wish.NONE, False, "Nothing was said about a call-back.")


def _requests(said: str) -> bool:
    return bool(words.REQUEST.match(said)) and not NEGATION.search(said)


def _refuses(said: str) -> bool:
    return bool(NEGATION.search(said) or words.REFUSING.search(said))


def _is_plain(said: str) -> bool:
    rest = _OWN_OPINION.sub("", said).split()
    return all(word in words.PLAIN or _WHEN.fullmatch(word) for word in rest)


def _times_named(speech: Marked, parts: list[Clause]) -> tuple[When, When]:
    """The time she asks for, and the time from which she only says that she will be free."""
    wanted, free_from = When(), When()
    correcting = False
    aside: Clause | None = None  # the last clause, if it was about something else
    for part in parts:
        said = part.words
        if not _WHEN.search(said):
            if aside and _requests(said) and (then := words.THEN.search(said)):
                over = words.OVER_BY_THEN.search(aside.words) and not _refuses(aside.words)
                if over and then:
                    wanted.add(speech, aside.words, correcting=False)
            elif wanted.has_time and _takes_back(said):
                wanted.taken_back = True
            correcting |= bool(words.CORRECTING.search(said))
            if (
                not _is_plain(said)
                and not _requests(said)
                and not (aside and _WHEN.search(aside.words) and aside.sentence == part.sentence)
            ):
                aside = None if words.CORRECTING.fullmatch(said) else part
            continue
        requested = _requests(said)
        continues = aside and aside.sentence == part.sentence and _is_continuation(said, aside)
        if _refuses(said):
            wanted.refuse(speech, said)
            free_from.refuse(speech, said)
            aside, correcting = part, True
        elif (
            words.PAST.search(said)
            or words.HOLDING_ON.search(speech.line)
            and not requested
            and "SPAN" in said
        ):
            aside = part
        elif words.AVAILABLE.search(said) and not requested:
            if not words.BOUNDED_ABOVE.search(said.replace("by ", "")):
                free_from.add(speech, said, correcting=correcting)
            aside = None
        elif requested or (_is_plain(said) and not continues):
            wanted.add(speech, said, correcting=correcting or bool(words.CORRECTING.search(said)))
            wanted.vague |= bool(words.BOUNDED_ABOVE.search(said))
            aside, correcting = None, False
        else:
            aside = part
    return wanted, free_from


def _takes_back(said: str) -> bool:
    return bool(_TAKING_BACK.fullmatch(said))


_TAKING_BACK = phrases(
    r"(?:but |no )*(?:no|(?:that|it) (?:is|will|would) (?:no|not)(?: _){1,3}|(?:i|we) (?:am|are|will be) (?:out|busy|away)(?: then)?"
    r"|(?:i|we) (?:can|will) not(?: (?:do|make|be) _(?: then)?)?|scratch that|forget that|maybe not|(?:_ ){0,4}not(?: _){0,3} then)"
)
_ENGAGEMENT = phrases(r"coming|comes|due|going|appointment|out|leaving|got|have|expecting|seeing")
_PREFERRING = phrases(
    "so|but|please|suits?|better|best|fine|good|would|will|how|what|can|could|say|make|maybe|perhaps|after|instead|okay|alright"
)


def _is_continuation(said: str, aside: Clause) -> bool:
    """ "The nurse is coming, at two" is one thought, and its time is the nurse's."""
    if _TIME.search(aside.words) or _PREFERRING.search(said):
        return False
    return bool(_ENGAGEMENT.search(aside.words) or words.PAST.search(aside.words))


def _agrees(
    speech: Marked, parts: list[Clause], free_from: When, now: datetime, offered: datetime
) -> bool:
    line = speech.line
    if (
        not words.AGREEING.search(line)
        or words.NOW_IS_FINE.search(line)
        or words.PUTTING_OFF.search(line)
    ):
        return False
    if (
        free_from.has_time
        and free_from.resolve(now, offered) > offered
        or free_from.day
        and not free_from.day.fits(offered.date(), now.date())
    ):
        return False
    return not any(
        _refuses(part.words)
        or words.HEDGING.search(part.words)
        or (
            not words.AVAILABLE.search(part.words)
            and (
                _WHEN.search(part.words) or _ENGAGEMENT.search(part.words) or "STRAY" in part.words
            )
        )
        for part in parts
    )


def _puts_off(line: str, offered: datetime | None) -> bool:
    if words.NOW_IS_FINE.search(line) or _PLAIN_NO.match(line):
        return False
    if words.PUTTING_OFF.search(line):
        return True
    if offered:
        return _refuses(line) or bool(words.HEDGING.search(line) or _ENGAGEMENT.search(line))
    return bool(
        _TIME.search(line)
        and (_ENGAGEMENT.search(line) or _refuses(line))
        and not words.PAST.search(line)
    )
