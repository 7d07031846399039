"""What was that on the booking line: a recording, a menu, or a person, and wanting what?

The words are in `references/booking-line.md`. This module decides between them.
"""

from bisect import bisect_left
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import cache
from itertools import pairwise

from rebooking.hearing.menu import MenuReader
from rebooking.hearing.offers.clauses import mentions_slot
from rebooking.hearing.offers.reading import read_turn
from references.language import normalise, shipped_patterns
from speech.patterns.matching import Match, Patterns
from speech.patterns.parts import unbroken
from speech.tokens import Speech

# With no sign of a person, more words than these are likelier to be an announcement.
_LONGEST_UNPLACED, _LONGEST_GREETING = 3, 15


class Act(StrEnum):
    """When a turn does several things, it is named for the first of these."""

    WRONG_NUMBER = auto()
    MENU = auto()
    REFUSES = auto()
    WITHDRAWS = auto()
    CONFIRMS = auto()
    RING_BACK = auto()
    ASKS_DOB = auto()
    ASKS_NAME = auto()
    ASKS_REASON = auto()
    NO_SLOTS = auto()
    CLOSED = auto()
    OFFERS = auto()
    GREETING = auto()
    WAIT = auto()
    ASKS_OTHER = auto()


class LineCue(StrEnum):
    OPTIONS = auto()  # a menu with somewhere to go, whether or not HoldFor knows where
    PERSON = auto()
    NAMED = auto()
    INTRODUCES = auto()
    COURTESY = auto()
    ON_HOLD = auto()
    TRANSFER = auto()
    SPELL = auto()
    FIRST_NAME = auto()
    REPEAT = auto()
    YES = auto()
    OPENS_WITH_YES = auto()
    OPENS_WITH_BOOKED = auto()
    NO = auto()
    NOD = auto()
    HEDGE = auto()
    WISHES = auto()
    CHECKS = auto()
    OWN_BOOKING = auto()
    RINGS_PATIENT = auto()
    HAS_ONE = auto()
    TRIAGE = auto()
    NO_SET_TIME = auto()
    QUEUE_IS_OPEN = auto()
    ALTERNATIVE = auto()
    COMPARISON = auto()
    FAREWELL = auto()
    QUESTION = auto()


@dataclass(frozen=True, slots=True)
class LineHeard:
    act: Act | None = None
    digit: str | None = None
    found: frozenset[str] = frozenset()  # every act and cue in the turn
    live: str = ""  # the part that a person may have said
    slot_words: str = ""  # the same, less what would hide an Offer or pass for one
    recorded: bool = False  # some of it was a recording
    of_a_menu: bool = False  # it may be a piece of a menu, with more to come

    def has(self, *any_of: Act | LineCue) -> bool:
        return not self.found.isdisjoint(any_of)

    def takes_back(self, *, after_read_back: bool) -> bool:
        """Whether a slot that was accepted can no longer be counted on."""
        stands = self.has(Act.CONFIRMS, LineCue.COMPARISON, LineCue.OPENS_WITH_BOOKED)
        none_left = self.has(Act.NO_SLOTS) and not stands
        denied = after_read_back and self.has(LineCue.NO)
        return none_left or denied or self.has(Act.WITHDRAWS, Act.REFUSES, Act.WRONG_NUMBER)


@cache
def booking_line() -> Patterns:
    return shipped_patterns("booking-line.md", masked=("Acts", "Leanings"))


def hear_line(text: str, *, at_desk: bool = False) -> LineHeard:
    """`at_desk` is for a reply in mid-conversation, where only a machine's words mean a machine."""
    speech = normalise(text)
    if not speech.words:
        return LineHeard()
    matches = booking_line().find(speech)
    if any(match.group == LineCue.QUEUE_IS_OPEN for match in matches):
        matches = [match for match in matches if match.group != Act.CLOSED]
    firm = [match for match in matches if match.section != "Leanings"]
    reader = MenuReader(speech, firm)
    menu = reader.read()
    if not (menu or at_desk) and reader.ends_in_a_label():
        return LineHeard(Act.WAIT, recorded=True, of_a_menu=True)
    recording_end = _recording_end(firm, menu.end if menu else 0, at_desk)
    if not recording_end:
        return _hear_person(speech, matches)
    if (start := _person_start(speech, firm, recording_end)) is not None:
        rest = normalise(text[start:])
        heard = _hear_person(rest, booking_line().find(rest))
        return replace(heard, recorded=True)

    groups = {match.group for match in matches if match.section == "Acts"}
    digit = menu.digit if menu else None
    options = {LineCue.OPTIONS} if menu and menu.has_options else set()
    if Act.CLOSED in groups and not digit:
        return LineHeard(Act.CLOSED, recorded=True)
    if Act.WRONG_NUMBER in groups and not digit:
        return LineHeard(Act.WRONG_NUMBER, recorded=True)
    act = Act.MENU if digit else Act.WAIT
    return LineHeard(act, digit, frozenset(options), recorded=True, of_a_menu=menu is not None)


def _recording_end(matches: list[Match], menu_end: int, at_desk: bool) -> int:
    """How many words of the turn are a recording's, at the least."""
    signs = (LineCue.PERSON, LineCue.NAMED, Act.CONFIRMS, Act.REFUSES)
    a_person = at_desk or any(match.group in signs for match in matches)
    kinds = ("recording",) if a_person else ("recording", "notice")
    return max([menu_end, *(match.word_range.stop for match in matches if match.group in kinds)])


def _person_start(speech: Speech, matches: list[Match], recording_end: int) -> int | None:
    """Where in the text a person takes over from the recording, if one does."""
    later = [match for match in matches if match.word_range.stop > recording_end]
    signs = [match for match in later if match.group == Act.GREETING]
    if any(match.group in (Act.WITHDRAWS, Act.CONFIRMS) for match in later) or not signs:
        sentence_end = next(end for end in speech.sentence_ends if end >= recording_end)
        signs += [
            m for m in later if m.group == LineCue.PERSON and m.word_range.start >= sentence_end
        ]
    return min((match.start for match in signs), default=None)


def _hear_person(speech: Speech, matches: list[Match]) -> LineHeard:
    firm = [match for match in matches if match.section in ("Acts", "Cues")]
    found = {match.group for match in firm}
    if "?" in speech.text:
        found.add(LineCue.QUESTION)
    reading = read_turn(speech.text)
    slots = reading.slots if reading.proposes else []
    # "How can I help you today?" names a day and offers nothing.
    if any(slot.clock or Act.GREETING not in found for slot in slots):
        found.add(Act.OFFERS)
    if not _stands_confirmed(speech, firm):
        found.discard(Act.CONFIRMS)
    if found.isdisjoint(
        (*Act, LineCue.WISHES, LineCue.CHECKS, LineCue.YES, LineCue.NO, LineCue.NOD)
    ):
        leanings = {match.group for match in matches if match.section == "Leanings"}
        if "?" in speech.text:
            leanings -= {Act.WAIT, Act.WRONG_NUMBER}
        if LineCue.OPENS_WITH_BOOKED in found:
            leanings -= {Act.WAIT, Act.NO_SLOTS}
        found.update([act for act in Act if act in leanings][:1])
    act = _chief_act(found, len(speech.words), whole_slot=any(s.day and s.clock for s in slots))
    return LineHeard(act, None, frozenset(found), speech.text, _slot_words(speech, firm))


def _slot_words(speech: Speech, matches: list[Match]) -> str:
    requests = (Act.ASKS_DOB, Act.ASKS_NAME, Act.ASKS_REASON, Act.ASKS_OTHER)
    for match in matches:
        if match.group == LineCue.OWN_BOOKING:  # "I've booked her in" would name the slot as taken
            return speech.text[: match.start] + speech.text[match.end :]
    asked_at = {match.word_range[-1] for match in matches if match.group in requests}
    if not asked_at:
        return speech.text
    sentences = list(pairwise((0, *speech.sentence_ends)))
    starts = [0, *(speech.spans[first][0] for first, _ in sentences[1:]), len(speech.text)]
    kept = []
    for words, (start, end) in zip(sentences, pairwise(starts), strict=True):
        sentence = speech.text[start:end]
        one_clause = unbroken(speech.clause_ends, *words)
        if asked_at.isdisjoint(range(*words)) or not one_clause or mentions_slot(sentence):
            kept.append(sentence)
    return "".join(kept)


def _chief_act(found: set[str], length: int, *, whole_slot: bool) -> Act | None:
    act = next((act for act in Act if act in found), None)
    impersonal = found.isdisjoint((LineCue.PERSON, LineCue.NAMED, LineCue.QUESTION))
    match act:
        case Act.ASKS_DOB | Act.ASKS_NAME | Act.ASKS_REASON if LineCue.INTRODUCES in found:
            return Act.GREETING
        case Act.WITHDRAWS | Act.NO_SLOTS if Act.OFFERS in found and whole_slot:
            return Act.OFFERS
        case Act.WITHDRAWS if Act.RING_BACK in found:
            return Act.RING_BACK
        case Act.RING_BACK | Act.NO_SLOTS if Act.CLOSED in found and LineCue.PERSON not in found:
            return Act.CLOSED
        case Act.GREETING if Act.WAIT in found or (impersonal and length > _LONGEST_GREETING):
            return Act.WAIT
        case None if LineCue.QUESTION in found:
            return Act.ASKS_OTHER
        case None if impersonal and length > _LONGEST_UNPLACED:
            return Act.WAIT
    return act


def _stands_confirmed(speech: Speech, matches: list[Match]) -> bool:
    """Whether a confirmation was stated, not asked, and not then thought better of."""
    doubted_at = max((match.start for match in matches if match.group == LineCue.HEDGE), default=-1)
    # "There's nothing earlier, so that's booked" confirms. "We're closed" never does.
    compared = any(match.group == LineCue.COMPARISON for match in matches)
    against = {Act.CLOSED} if compared else {Act.CLOSED, Act.NO_SLOTS}
    stated = False
    for match in matches:
        if match.group in (Act.WITHDRAWS, Act.REFUSES) or match.group in against:
            return False
        if match.group == Act.CONFIRMS and match.start > doubted_at and not stated:
            stated = not _is_asked(speech, match)
    return stated


def _is_asked(speech: Speech, match: Match) -> bool:
    ends = speech.clause_ends
    clause_end = ends[bisect_left(ends, match.word_range.stop)]
    return speech.text.startswith("?", speech.spans[clause_end - 1][1])
