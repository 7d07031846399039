"""Which of the days and times in reception's words are on offer.

A turn is read clause by clause. A clause that denies a slot, or is about something else, gives
nothing, and a denial that names no slot takes back the one before it. Words that cannot be
accounted for leave a doubt, and a slot in doubt is never accepted.
"""

from collections.abc import Sequence
from itertools import zip_longest

from calls.spoken.clauses import NEGATION, STRAY, Clause
from calls.spoken.marks import phrases
from rebooking.matching import words
from rebooking.matching.remarks import SLOT, desk_clauses, is_by_the_way, is_plain, is_strange
from rebooking.matching.slots import Doubt, Slot

_DETAIL = phrases("DAY|TIME|PART|MODE|WHO")
_ENDS_IN_DETAIL = phrases("(?:DAY|TIME|PART)$")
_STATES_ANEW = phrases("^(?:but|so|however|only|otherwise|then|it is|that is)")


def read_slot(turns: Sequence[str], clinician: str) -> Slot:
    slot = Slot()
    for text in turns:
        _Turn(slot, desk_clauses(text, clinician)).read()
    return slot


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
            if self.named and following and following.is_only(words.TRAILING_CORRECTION):
                self.hesitating |= clause.has(SLOT)  # "Ten past four. Ten to four, I should say."
            if before and before.has(words.CHECKING) and clause.words.startswith("if "):
                self.unreal = clause.has(SLOT) and not self.reading_back
            if clause.has(words.BOOKING) or (following and following.has(words.WOULD_IT_DO)):
                self.booking_in = clause.sentence
            self._read(clause)
            before = clause
        if self.retracting:
            self.slot.doubts.add(Doubt.TAKEN_BACK)

    def _read(self, clause: Clause) -> None:
        is_last = clause is self.turn[-1]
        if is_last and self.just_corrected and clause.is_only(words.TRAILING_CORRECTION):
            return
        if clause.is_only(words.RETRACTING):
            self.retracting = self.slot.is_named
            self.denied_in, self.standing = None, False
        elif self.named and is_by_the_way(clause, correcting=self.retracting or self.hesitating):
            return
        elif clause.is_only(words.CONTRAST) and clause.has(_DETAIL):
            self._contrast(clause)
        elif clause.has(words.UNREAL):
            self._deny(clause)
            self.unreal = not clause.has(SLOT)
        elif clause.has(NEGATION) or clause.has(words.TAKEN):
            self._deny(clause)
        elif self._is_about_something_else(clause):
            self._set_aside(clause)
        elif self._is_live(clause):
            self._take(clause)

    def _is_about_something_else(self, clause: Clause) -> bool:
        return (
            clause.has(words.OTHER_BUSINESS)
            or (clause.has(words.SHE_HAS) and not self.clinician_named)
            or is_strange(
                clause, vouched_for=clause.sentence == self.booking_in or self.reading_back
            )
        )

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
        # "Monday's full, ..." is complete at the comma. "Nothing on Monday, ..." is not.
        complete = takes_back or (clause.days and not clause.has(_ENDS_IN_DETAIL))
        self._reach_on(clause, complete=bool(complete))

    def _set_aside(self, clause: Clause) -> None:
        about_the_slot = not clause.days or clause.has(words.REFERS_BACK)
        accounted_for = clause.has(words.OTHER_BUSINESS) and not about_the_slot
        if self.slot.is_named and (self.retracting or self.hesitating or not accounted_for):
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
        elif self.named or clause.has(words.UNSURE):
            self._weigh_afterthought(clause)
        if clause.has(words.OFFERING):
            self.hesitating = False
        if slot.is_named or clause.has(words.OFFERING) or is_plain(clause):
            slot.parts.update(clause.parts)
        answers = not self.named and clause.has(_DETAIL)  # "No, it's by phone."
        if slot.attendance.take(clause, correcting=correcting) or answers:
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
        self.retracting |= self.slot.is_named and clause.has(words.UNSURE)
        if (
            self.named
            and not is_plain(clause)
            and (clause.has(words.OBJECTING) or not (self.offering or clause.has(words.ADDING)))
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
            doubts.add(Doubt.DAY if self.named else Doubt.WEEK)
        if clause.has(words.SOME_WEEK) or any(span.days for span in clause.spans):
            doubts.add(Doubt.DAY if self.named and not clause.days else Doubt.WEEK)
        if clause.has(words.MOVED_TIME) and self.named:
            doubts.add(Doubt.TIME)
