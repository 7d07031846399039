"""Which of the days and times in reception's words are on offer.

A turn is read clause by clause. A clause that denies a slot, or is about something else, gives
nothing, and a denial that names no slot takes back the one before it. Words that cannot be
accounted for leave a doubt, and a slot in doubt is never accepted.
"""

from dataclasses import dataclass, field
from datetime import timedelta
from enum import Enum, auto
from functools import reduce

from calls.spoken.clauses import NEGATION, Clause, clauses
from calls.spoken.clock import Clock, PartOfDay
from calls.spoken.days import Day
from calls.spoken.marks import Marked, phrases
from calls.spoken.reader import read_times
from calls.spoken.words import plain_words
from rebooking import offer_words as words
from rebooking.attendance import HeardClinician, HeardMode, mark_attendance

_SLOT = phrases("DAY|TIME")
_DETAIL = phrases("DAY|TIME|PART|MODE|WHO")
_STRAY = phrases("STRAY")
_ONLY_THIS_IS_DENIED = phrases(
    r"(?:(?:and|but|so|it is|that is|it will|it would) )*(?:not|instead of|rather than|covering for|in place of|standing in for)"
    r"(?: (?:be|at|the|on|with|a|an|by|over|in|this|next|one|appointment|DAY|TIME|PART|MODE|WHO))+"
)
_WITH_WHOM = phrases(
    r"(?:with|see|seeing|for|be|is|under|to|its) (?:the |our |a )?WHO(?! is WHO)",
    r"WHO (?:has|have|can|could|will|would|is (?:free|available|in|on|next|1st|earliest)|MODE|DAY|TIME|at|on)",
    r"^(?:(?:and|so|yes|the|okay) )*WHO$|(?:DAY|TIME|MODE) WHO",
)
_STATES_ANEW = phrases("^(?:but|so|however|only|otherwise|then|it is|that is)")
_LONE_NUMBER = phrases(r"^(?:(?:it|that) is |the |at |, )*(\d\d?)(?: [.?])?$")


class Doubt(Enum):
    TAKEN_BACK = auto()
    UNACCOUNTED = auto()
    DAY = auto()
    TIME = auto()


@dataclass(slots=True)
class Slot:
    """All that has been said of the slot on offer."""

    day: Day | None = None
    clock: Clock | None = None
    parts: list[PartOfDay] = field(default_factory=list)
    modes: set[HeardMode] = field(default_factory=set)
    clinicians: set[HeardClinician] = field(default_factory=set)
    two_days: bool = False
    two_times: bool = False
    doubts: set[Doubt] = field(default_factory=set)
    denied: list[tuple[Day | None, Clock | None, list[PartOfDay]]] = field(default_factory=list)
    ruled_out: set[HeardMode | HeardClinician] = field(default_factory=set)

    @property
    def is_named(self) -> bool:
        return self.day is not None or self.clock is not None


def read_desk(text: str, clinician: str) -> tuple[Marked, list[Clause]]:
    speech = Marked(plain_words(text, english_only=True))
    if lone := _LONE_NUMBER.match(speech.line):
        speech.line = (
            f"the {lone[1]}th" if "the" in lone[0].split() or int(lone[1]) > 12 else f"at {lone[1]}"
        )
    mark_attendance(speech, clinician)
    read_times(speech)
    for idiom, meaning in words.IDIOMS:
        speech.reword(idiom, meaning)
    return speech, clauses(speech.line, words.STARTS, words.ENDS)


def read_slot(turns: list[str], clinician: str) -> Slot:
    slot = Slot()
    for text in turns:
        slot = _Turn(slot, *read_desk(text, clinician)).read()
    return slot


class _Turn:
    def __init__(self, earlier: Slot, speech: Marked, parts: list[Clause]) -> None:
        self.slot = earlier
        self.speech = speech
        self.clauses = parts
        self.offering = False
        self.unplain: set[int] = set()  # sentences with a word that is not known to be harmless
        self.strays: set[int] = set()
        self.sentences: set[int] = set()  # those that name the slot
        self.dead_in: int | None = None  # the sentence through which a denial still reaches
        self.elsewhere = False
        self.unreal = False
        self.retracting = False
        self.hesitating = False
        self.choosing = False
        self.new_day = self.new_clock = False

    def read(self) -> Slot:
        for clause in self.clauses:
            self._read_clause(clause)
        if self.retracting and self.sentences:
            self.slot.doubts.add(Doubt.TAKEN_BACK)
        if self.sentences & self.strays or (self.sentences and self.unplain and not self.offering):
            self.slot.doubts.add(Doubt.UNACCOUNTED)
        return self.slot

    def _read_clause(self, clause: Clause) -> None:
        said = clause.words
        if words.RETRACTING.fullmatch(said.removeprefix("no ")):
            self.retracting = self.slot.is_named
            self.dead_in, self.elsewhere = None, False
        elif self.sentences and words.ADVICE.search(said):
            return
        elif (
            _ONLY_THIS_IS_DENIED.fullmatch(said)
            and _DETAIL.search(said)
            and (self.slot.is_named or not _SLOT.search(said))
        ):
            self._deny_detail(said)
        elif words.UNREAL.search(said):
            self._deny(clause)
            self.unreal = not _SLOT.search(said)
        elif NEGATION.search(said) or words.TAKEN.search(said):
            self._deny(clause)
        elif words.OTHER_BUSINESS.search(said):
            if self.sentences and (not _SLOT.search(said) or words.REFERS_BACK.match(said)):
                self.slot.doubts.add(Doubt.UNACCOUNTED)
            self.elsewhere = True
        elif self._is_live(clause):
            self._take(clause)

    def _is_live(self, clause: Clause) -> bool:
        said = clause.words
        if self.unreal and not said.startswith("but"):
            self.unreal = not _SLOT.search(said)
            self.dead_in = clause.sentence
            return False
        self.unreal = False
        if words.OFFERING.search(said):
            self.offering = True
            self.dead_in, self.elsewhere = None, False
        elif (
            said.startswith(("but ", "so "))
            and not self.elsewhere
            or _STATES_ANEW.match(said)
            and not self.elsewhere
        ):
            self.dead_in = None
        live = not self.elsewhere and self.dead_in != clause.sentence
        if not live and self.sentences and _SLOT.search(said) and not self.elsewhere:
            self.slot.doubts.add(Doubt.UNACCOUNTED)
        return live

    def _deny(self, clause: Clause) -> None:
        said, slot = clause.words, self.slot
        day, clock = self._day(said), self._clock(said)
        slot.ruled_out |= {
            *self.speech.values(said, HeardMode),
            *self.speech.values(said, HeardClinician),
        }
        about_this_slot = not (day or clock) or words.REFERS_BACK.match(said)
        if slot.is_named and about_this_slot:
            if words.TAKEN.search(said) or words.REFERS_BACK.match(said):
                slot.denied.append((slot.day, slot.clock, slot.parts))
                self.slot = slot = Slot(denied=slot.denied, ruled_out=slot.ruled_out)
                self.sentences.clear()
                self.retracting = False
            else:
                slot.doubts.add(Doubt.TAKEN_BACK)
                self.retracting = True
        if day or clock:
            slot.denied.append((day, clock, self.speech.values(said, PartOfDay)))
        # "Monday's full, Tuesday at ten?" is complete at the comma. "Nothing on Monday, ..." is not.
        complete = _DETAIL.search(said) and not _DETAIL.fullmatch(said.split()[-1]) and not clock
        self.dead_in = None if complete and day else clause.sentence

    def _deny_detail(self, said: str) -> None:
        slot, day, clock = self.slot, self._day(said), self._clock(said)
        slot.ruled_out |= {
            *self.speech.values(said, HeardMode),
            *self.speech.values(said, HeardClinician),
        }
        if day or clock:
            slot.denied.append((day, clock, []))
            self.hesitating = True

    def _take(self, clause: Clause) -> None:
        said, slot = clause.words, self.slot
        if any(word.islower() and word not in words.PLAIN for word in said.split()):
            self.unplain.add(clause.sentence)
            if self.sentences and said.startswith(("but ", "unless ", "although ")):
                slot.doubts.add(Doubt.UNACCOUNTED)
        if _STRAY.search(said):
            self.strays.add(clause.sentence)
        self.choosing |= bool(self.sentences and words.ALTERNATIVE.search(said))
        self.hesitating |= bool(words.HESITATING.search(said))
        if self.sentences and words.UNSURE.search(said):
            self.retracting = True
        if _SLOT.search(said):
            self._take_slot(clause)
        elif words.OFFERING.search(said):
            self.hesitating = False
        if (
            self.slot.is_named
            or _SLOT.search(said)
            or words.OFFERING.search(said)
            or len(said.split()) < 4
        ):
            self.slot.parts += self.speech.values(said, PartOfDay)
        self._take_attendance(said)
        self._note_blur(said)

    def _take_slot(self, clause: Clause) -> None:
        said, slot = clause.words, self.slot
        days, clocks = self.speech.values(said, Day), self.speech.values(said, Clock)
        later_turn = slot.is_named and not self.sentences
        correcting = (
            self.retracting or (self.hesitating and not words.OFFERING.search(said))
        ) and not self.choosing
        if not slot.is_named and slot.denied:
            denied_day, denied_clock, _ = slot.denied[-1]
            slot.day = denied_day if words.SAME_DAY.search(self.speech.line) else None
            slot.clock = denied_clock if words.SAME_TIME.search(self.speech.line) else None
        if later_turn:
            self._start_later_turn(days, clocks)
        elif correcting:
            slot.doubts.discard(Doubt.TAKEN_BACK)
            if days and slot.day:
                slot.day = slot.day.corrected_by(reduce(Day.adding, days))
            if clocks:
                slot.clock, slot.parts = None, []
        slot = self.slot
        alternative = words.ALTERNATIVE.search(said) or self.choosing
        for day in days:
            slot.two_days |= slot.day is not None and (
                slot.day.clashes_with(day)
                or bool(alternative and self.new_day and slot.day != day and self.choosing)
            )
            slot.day = slot.day.adding(day) if slot.day else day
        for clock in clocks:
            slot.two_times |= slot.clock is not None and not slot.clock.readings & clock.readings
            slot.clock = slot.clock.agreeing_with(clock) if slot.clock else clock
        if _EITHER.search(said):
            slot.two_days |= len(days) > 1
        self.new_day |= bool(days)
        self.sentences.add(clause.sentence)
        self.retracting = self.hesitating = False

    def _start_later_turn(self, days: list[Day], clocks: list[Clock]) -> None:
        """An answer adds to the slot. One that disagrees with it is a new slot, in part or whole."""
        slot = self.slot
        other_day = slot.day and any(slot.day.clashes_with(day) for day in days)
        other_time = slot.clock and any(
            not slot.clock.readings & clock.readings for clock in clocks
        )
        if (
            slot.doubts & {Doubt.TAKEN_BACK, Doubt.UNACCOUNTED}
            or (slot.two_days and slot.two_times)
            or (days and (other_day or slot.two_days))
        ):
            self.slot = Slot(denied=slot.denied)
        elif clocks and (other_time or slot.two_times or Doubt.TIME in slot.doubts):
            self.slot = Slot(
                day=slot.day,
                two_days=slot.two_days,
                denied=slot.denied,
                doubts=slot.doubts - {Doubt.TIME},
            )
            if not other_time or slot.two_times:
                self.slot.clinicians = slot.clinicians
                self.slot.modes = slot.modes
        elif days and clocks:
            slot.day = None if Doubt.DAY in slot.doubts else slot.day
        if any(day.is_dated for day in days):
            self.slot.doubts.discard(Doubt.DAY)

    def _take_attendance(self, said: str) -> None:
        slot = self.slot
        modes, clinicians = (
            self.speech.values(said, HeardMode),
            self.speech.values(said, HeardClinician),
        )
        slot.modes |= set(modes)
        slot.clinicians |= {
            who for who in clinicians if not who.is_wanted or _WITH_WHOM.search(said)
        }

    def _note_blur(self, said: str) -> None:
        spans = self.speech.values(said, timedelta)
        if words.BLURRED_DAY.search(said) and _SLOT.search(said):
            self.slot.doubts.add(Doubt.DAY)
        elif words.BLURRED_DAY.search(said) or any(span.days for span in spans):
            self.slot.doubts.add(Doubt.DAY)
        if words.BLURRED_TIME.search(said):
            self.slot.doubts.add(Doubt.TIME)

    def _day(self, said: str) -> Day | None:
        days = self.speech.values(said, Day)
        return reduce(Day.adding, days) if days else None

    def _clock(self, said: str) -> Clock | None:
        clocks = self.speech.values(said, Clock)
        return Clock(frozenset().union(*(clock.readings for clock in clocks))) if clocks else None


_EITHER = phrases("DAY (?:or|and) (?:on |the |this |next )*DAY")
