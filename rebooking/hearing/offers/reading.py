"""Which of the days and times in reception's words are on offer.

A turn is read clause by clause. A slot is taken only from a clause that offers it, or that is
bare and does not follow talk of something else. A denial that names no slot takes back the one
before it. Any other words after a slot leave a doubt, and a slot in doubt is never accepted.
"""

from collections.abc import Sequence

from rebooking.hearing.offers import words
from rebooking.hearing.offers.assent import speaks_against
from rebooking.hearing.offers.frames import Frame, frames_of
from rebooking.hearing.offers.remarks import SLOT, desk_clauses, is_by_the_way
from rebooking.hearing.offers.slots import Slot, Uncertainty
from speech.times.clauses import NEGATION, STRAY, Clause
from speech.times.marks import phrases

_DETAIL = phrases("DAY|TIME|PART|MODE|WHO")
_ENDS_IN_DETAIL = phrases("(?:DAY|TIME|PART)$")
_STATES_ANEW = phrases("^(?:but|so|however|only|just|otherwise|then|it is|it would|that is)")
_ASKS = phrases("^(?:(?:do|would) you|shall i|how about)")
_TURNS_TO_IT = phrases("^(?:but|so|yes|right|okay|anyway|perhaps|maybe|there$|ah)|then$")


def read_slot(turns: Sequence[str], clinician: str) -> Slot:
    slot = Slot()
    for text in turns:
        _Turn(slot, desk_clauses(text, clinician)).read()
    return slot


def _hangs_on(before: Clause, frame: Frame, clause: Clause) -> bool:
    """Whether a slot is named only within the clause before: "let me check if ... is free"."""
    checks = before.has(words.CHECKING) and clause.words.startswith("if ")
    runs_on = before.has(words.SUBORDINATING) and not clause.after_pause
    # "Were it urgent, I could do ..."
    unknown = frame is Frame.UNKNOWN and before.sentence == clause.sentence
    supposes = unknown and clause.has(words.SUPPOSING) and not before.has(SLOT)
    return clause.has(SLOT) and (checks or runs_on or supposes)


def _objects(clause: Clause, frame: Frame) -> bool:
    """ "... but it's routine" describes the slot in order to rule it out."""
    is_a_but = clause.words.startswith("but ") and clause.has(words.OBJECTING)
    return is_a_but and frame is Frame.BARE and not clause.has(_DETAIL)


class _Turn:
    def __init__(self, slot: Slot, turn: list[Clause]) -> None:
        self.slot = slot
        self.turn = turn
        self.named = False  # this turn has named the slot that stands
        self.denied_in: int | None = None  # the sentence through which a denial still reaches
        self.elsewhere = False  # the talk is of something else, and so would a bare slot be
        self.unreal = False
        self.retracting = False
        self.hesitating = False
        self.choosing = False
        self.just_corrected = False
        self.stray_in: int | None = None
        line = turn[0].speech.line if turn else ""
        self.same_day = bool(words.SAME_DAY.search(line))
        self.same_time = bool(words.SAME_TIME.search(line))

    def read(self) -> None:
        frames = list(frames_of(self.turn))
        for at, clause in enumerate(self.turn):
            if at and self.turn[at - 1].sentence != clause.sentence and frames[at] is Frame.OFFER:
                self.unreal &= not clause.has(_ASKS)
            if at and _hangs_on(self.turn[at - 1], frames[at - 1], clause):
                self.unreal = True
            for following in self.turn[at + 1 : at + 2]:
                if self.named and following.is_only(words.TRAILING_CORRECTION):
                    self.hesitating |= clause.has(SLOT)  # "Ten past. Ten to, I should say."
                if following.words == "then" or (
                    frames[at + 1] is Frame.OFFER and not following.has(SLOT)
                ):
                    # "..., would that suit?" turns to a bare slot, unless it is another thing's.
                    self.elsewhere &= at > 0 and speaks_against(self.turn[at - 1])
            self._read(clause, frames[at])
        if self.retracting:
            self.slot.doubts.add(Uncertainty.TAKEN_BACK)

    def _read(self, clause: Clause, frame: Frame) -> None:
        is_last = clause is self.turn[-1]
        if is_last and self.just_corrected and clause.is_only(words.TRAILING_CORRECTION):
            return
        if clause.is_only(words.RETRACTING):
            self.retracting = self.slot.is_named
            self.denied_in = None
        elif self.named and is_by_the_way(clause, correcting=self.retracting or self.hesitating):
            return
        elif clause.is_only(words.CONTRAST) and clause.has(_DETAIL):
            self._contrast(clause)
        elif clause.has(words.UNREAL):
            self._deny(clause)
            self.unreal = not clause.has(SLOT)
        elif clause.has(NEGATION) or clause.has(words.TAKEN):
            self._deny(clause)
        elif frame is Frame.UNKNOWN or (self.named and _objects(clause, frame)):
            self._set_aside(clause)
        elif self._is_live(clause, frame):
            self._take(clause, offering=frame is Frame.OFFER)

    def _is_live(self, clause: Clause, frame: Frame) -> bool:
        if self.unreal and not clause.words.startswith(("but ", "so ")):
            self.unreal = not clause.has(SLOT)
            self.denied_in = clause.sentence
            return False
        self.unreal = False
        if frame is Frame.OFFER or clause.has(_TURNS_TO_IT):
            self.denied_in, self.elsewhere = None, False
        elif clause.has(_STATES_ANEW):
            self.denied_in = None
        if self.denied_in == clause.sentence or self.elsewhere:
            if self.named and clause.has(SLOT):
                self.slot.doubts.add(Uncertainty.UNACCOUNTED)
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
            slot.doubts.add(Uncertainty.TAKEN_BACK)
            self.retracting = True
        slot.attendance.rule_out(clause)
        slot.deny(clause)
        # "Monday's full, ..." is complete at the comma. "Nothing on Monday, ..." is not.
        complete = (
            takes_back
            or clause.words == "nothing"
            or (clause.days and not clause.has(_ENDS_IN_DETAIL))
        )
        scene = clause.has(words.SETTING_THE_SCENE) and not clause.has(SLOT)
        self.denied_in = None if complete or scene else clause.sentence
        self.elsewhere = not (
            takes_back or scene or clause.has(_DETAIL) or clause.has(words.NO_ROOM)
        )

    def _set_aside(self, clause: Clause) -> None:
        """Words that are not understood may be about the slot, so they leave it in doubt."""
        if self.slot.is_named and (
            self.named or clause.has(_DETAIL) or clause.has(words.REFERS_BACK)
        ):
            self.slot.doubts.add(Uncertainty.UNACCOUNTED)
        self.unreal |= clause.has(words.CONDITION) and not clause.clocks
        self.slot.attendance.overhear(clause)
        self.slot.overheard += [day for day in clause.days if day.month or day.weeks_ahead]
        self.elsewhere = not clause.has(words.SETTING_THE_SCENE)

    def _take(self, clause: Clause, *, offering: bool) -> None:
        slot = self.slot
        self.choosing |= self.named and clause.has(words.ALTERNATIVE)
        self.hesitating |= clause.has(words.HESITATING)
        correcting = not self.choosing and (self.retracting or (self.hesitating and not offering))
        if clause.has(SLOT):
            self._take_slot(clause, correcting)
        else:
            self.retracting |= slot.is_named and clause.has(words.UNSURE)
        if offering:
            self.hesitating = False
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
            slot.doubts.add(Uncertainty.TWO_DAYS)
        slot.add(clause)
        self.just_corrected = correcting
        self.named = True
        self.retracting = self.hesitating = False

    def _note_doubts(self, clause: Clause) -> None:
        doubts = self.slot.doubts
        if clause.has(STRAY):
            self.stray_in = clause.sentence
        if self.named and self.stray_in == clause.sentence:
            doubts.add(Uncertainty.UNACCOUNTED)
        if self.named and clause.has(words.OR_ANOTHER):
            doubts.add(
                Uncertainty.TWO_DAYS
                if clause.days or clause.has(words.SOME_WEEK)
                else Uncertainty.TWO_TIMES
            )
        if clause.has(words.MOVED_DAY):
            doubts.add(Uncertainty.DAY if self.named else Uncertainty.WEEK)
        if clause.has(words.SOME_WEEK) or any(span.days for span in clause.spans):
            doubts.add(Uncertainty.DAY if self.named and not clause.days else Uncertainty.WEEK)
        if clause.has(words.MOVED_TIME) and self.named:
            doubts.add(Uncertainty.TIME)
