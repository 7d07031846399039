"""Which of the days and times in reception's words are on offer.

A turn is read clause by clause. A clause that denies a slot, or is about something else, gives
nothing, and a denial that names no slot takes back the one before it. Words that cannot be
accounted for leave a doubt, and a slot in doubt is never accepted.
"""

from collections.abc import Sequence
from itertools import zip_longest

from calls.spoken.clauses import NEGATION, STRAY, Clause, clauses
from calls.spoken.marks import Marked, phrases
from calls.spoken.reader import read_times
from calls.spoken.words import plain_words
from rebooking.matching import words
from rebooking.matching.attendance import mark_attendance
from rebooking.matching.idioms import IDIOMS
from rebooking.matching.plain import PLAIN
from rebooking.matching.slots import Doubt, Slot

SLOT = phrases("DAY|TIME")
_A_TIME = phrases("TIME|STRAY|later|earlier|another|also")
_DETAIL = phrases("DAY|TIME|PART|MODE|WHO")
_ENDS_IN_DETAIL = phrases("(?:DAY|TIME|PART)$")
_STATES_ANEW = phrases("^(?:but|so|however|only|otherwise|then|it is|that is)")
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


def read_slot(turns: Sequence[str], clinician: str) -> Slot:
    slot = Slot()
    for text in turns:
        _Turn(slot, desk_clauses(text, clinician)).read()
    return slot


def _is_by_the_way(clause: Clause) -> bool:
    if clause.has(words.ADVICE):
        return not clause.has(words.OBJECTING)
    return clause.has(words.BY_THE_WAY) and not clause.is_made_of(PLAIN) and not clause.has(_A_TIME)


def _corrects_afterwards(clause: Clause, following: Clause) -> bool:
    """ "Ten past four. Ten to four, I should say."."""
    return clause.has(SLOT) and following.is_only(words.TRAILING_CORRECTION)


class _Turn:
    def __init__(self, slot: Slot, turn: list[Clause]) -> None:
        self.slot = slot
        self.turn = turn
        self.named = False  # this turn has named the slot that stands
        self.denied_in: int | None = None  # the sentence through which a denial still reaches
        self.standing = False  # a slot said next would be one that she already has
        self.unreal = False
        self.retracting = False
        self.hesitating = False
        self.choosing = False
        self.just_corrected = False
        self.stray_in: int | None = None
        self.booking_in: int | None = None  # the sentence in which a word of booking has come
        self.reading_back = any(clause.has(words.READING_BACK) for clause in turn)
        self.offering = any(clause.has(words.OFFERING) for clause in turn)
        line = turn[0].speech.line if turn else ""
        self.clinician_named = bool(words.A_CLINICIAN.search(line))
        self.same_day = bool(words.SAME_DAY.search(line))
        self.same_time = bool(words.SAME_TIME.search(line))

    def read(self) -> None:
        before = None
        for clause, following in zip_longest(self.turn, self.turn[1:]):
            if self.named and following and _corrects_afterwards(clause, following):
                self.hesitating = True
            if before and before.has(words.CHECKING) and clause.words.startswith("if "):
                self.unreal = clause.has(SLOT) and not self.reading_back
            if clause.has(words.BOOKING) or (following and following.has(words.WOULD_IT_DO)):
                self.booking_in = clause.sentence
            self._read(clause)
            before = clause
        if self.retracting and self.named:
            self.slot.doubts.add(Doubt.TAKEN_BACK)

    def _read(self, clause: Clause) -> None:
        if (
            clause.is_only(words.TRAILING_CORRECTION)
            and self.just_corrected
            and clause is self.turn[-1]
        ):
            return
        if clause.is_only(words.RETRACTING):
            self.retracting = self.slot.is_named
            self.denied_in, self.standing = None, False
        elif self.named and _is_by_the_way(clause):
            return
        elif clause.is_only(words.CONTRAST) and clause.has(_DETAIL):
            self._contrast(clause)
        elif clause.has(words.UNREAL):
            self._deny(clause)
            self.unreal = not clause.has(SLOT)
        elif clause.has(NEGATION) or clause.has(words.TAKEN):
            self._deny(clause)
        elif clause.has(words.OTHER_BUSINESS) or self._is_strange(clause):
            self._set_aside(clause)
        elif self._is_live(clause):
            self._take(clause)

    def _is_strange(self, clause: Clause) -> bool:
        """A day or time among words that are not known to offer it."""
        if not clause.has(SLOT):
            return False
        if clause.has(words.SHE_HAS) and not self.clinician_named:
            return True
        if clause.sentence == self.booking_in or self.reading_back:
            remark = words.SAID_OF_IT.search(clause.words)
            return bool(
                remark and not clause.saying(remark[1]).without(words.NAMES).is_made_of(PLAIN)
            )
        return not clause.without(words.NAMES).is_made_of(PLAIN)

    def _is_live(self, clause: Clause) -> bool:
        if self.unreal and not clause.words.startswith(("but ", "so ")):
            self.unreal = not clause.has(SLOT)
            self.denied_in = clause.sentence
            return False
        self.unreal = False
        if clause.has(words.OFFERING):
            self.denied_in, self.standing = None, False
        elif clause.has(_STATES_ANEW) and not self.standing:
            self.denied_in = None
        if self.denied_in == clause.sentence or self.standing:
            if self.named and clause.has(SLOT):
                self.slot.doubts.add(Doubt.UNACCOUNTED)
            return False
        return True

    def _contrast(self, clause: Clause) -> None:
        self.slot.attendance.rule_out(clause)
        self.slot.deny(clause)
        self.hesitating = True
        if clause.days and clause.clocks:
            self.denied_in = clause.sentence

    def _deny(self, clause: Clause) -> None:
        slot = self.slot
        takes_back = slot.is_named and (
            not clause.has(SLOT) or clause.has(words.REFERS_BACK) or clause.words.startswith("no ")
        )
        if takes_back and clause.has(words.COMPARING) and not clause.has(words.TAKEN):
            return
        if takes_back and (clause.has(words.TAKEN) or clause.has(words.REFERS_BACK)):
            slot.withdraw()
            self.named = self.retracting = False
        elif takes_back:
            slot.doubts.add(Doubt.TAKEN_BACK)
            self.retracting = True
        slot.attendance.rule_out(clause)
        slot.deny(clause)
        # "Monday's full, Tuesday at ten?" is complete at the comma. "Nothing on Monday, ..." is not.
        complete = takes_back or (clause.days and not clause.has(_ENDS_IN_DETAIL))
        self._reach_on(clause, complete=bool(complete))

    def _set_aside(self, clause: Clause) -> None:
        about_the_slot = not clause.days or clause.has(words.REFERS_BACK)
        if (self.slot.is_named and (about_the_slot or self.retracting or self.hesitating)) or (
            self.slot.is_named and not clause.has(words.OTHER_BUSINESS)
        ):
            self.slot.doubts.add(Doubt.UNACCOUNTED)
        self.standing = clause.has(words.STANDING) and not clause.has(SLOT)
        self._reach_on(clause, complete=False)

    def _reach_on(self, clause: Clause, *, complete: bool) -> None:
        sets_the_scene = clause.has(words.SETTING_THE_SCENE) and not clause.has(SLOT)
        self.denied_in = None if complete or sets_the_scene else clause.sentence

    def _take(self, clause: Clause) -> None:
        slot = self.slot
        self.choosing |= self.named and clause.has(words.ALTERNATIVE)
        self.hesitating |= clause.has(words.HESITATING)
        correcting = not self.choosing and (
            self.retracting or (self.hesitating and not clause.has(words.OFFERING))
        )
        if clause.has(SLOT):
            self._take_slot(clause, correcting)
        elif self.named:
            self._weigh_afterthought(clause)
        if clause.has(words.OFFERING):
            self.hesitating = False
        if slot.is_named or clause.has(words.OFFERING) or clause.is_made_of(PLAIN):
            slot.parts.update(clause.parts)
        if slot.attendance.take(clause, correcting=correcting):
            self.retracting = self.hesitating = False
        self._note_doubts(clause)

    def _take_slot(self, clause: Clause, correcting: bool) -> None:
        slot = self.slot
        if not slot.is_named and slot.denied:
            slot.day = slot.denied[-1].day if self.same_day else None
            slot.clock = slot.denied[-1].clock if self.same_time else None
        elif slot.is_named and not self.named:
            slot.make_way_for_answer(clause)
        elif correcting:
            slot.make_way_for_correction(clause)
        elif self.choosing and clause.days and slot.day:
            slot.doubts.add(Doubt.TWO_DAYS)
        slot.add(clause)
        self.just_corrected = correcting
        self.named = True
        self.retracting = self.hesitating = False

    def _weigh_afterthought(self, clause: Clause) -> None:
        self.retracting |= clause.has(words.UNSURE)
        if not clause.is_made_of(PLAIN) and (
            clause.has(words.OBJECTING) or not (self.offering or clause.has(words.ADDING))
        ):
            self.slot.doubts.add(Doubt.UNACCOUNTED)

    def _note_doubts(self, clause: Clause) -> None:
        doubts = self.slot.doubts
        if clause.has(STRAY):
            self.stray_in = clause.sentence
        if self.named and self.stray_in == clause.sentence:
            doubts.add(Doubt.UNACCOUNTED)
        if self.named and clause.has(words.OR_ANOTHER):
            doubts.add(
                Doubt.TWO_DAYS if clause.days or clause.has(words.SOME_WEEK) else Doubt.TWO_TIMES
            )
        if clause.has(words.MOVED_DAY):
            doubts.add(Doubt.DAY)
        if clause.has(words.SOME_WEEK) or any(span.days for span in clause.spans):
            doubts.add(Doubt.DAY if self.named and not clause.days else Doubt.WEEK)
        if clause.has(words.MOVED_TIME) and self.named:
            doubts.add(Doubt.TIME)
