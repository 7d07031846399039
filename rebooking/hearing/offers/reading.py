"""Which slots a turn names, and whether it plainly offers one."""

from dataclasses import dataclass, replace
from datetime import date

from rebooking.hearing.offers.clauses import (
    NOT_FREE,
    clauses_of,
    is_known,
    known_among,
    names_a_slot,
    stops_hide_a_withholding,
)
from speech.clauses import Clause
from speech.times.values import Clock, Day

_MOST_SLOTS = 8  # a turn that names more is not read to its end
_LEADING = ("corrects", "looking")  # known only before the slot is whole
_FRESH_START = ("offers", "turns_to", "puts_a_booking")
_APART = ("failed", "takes_back", "contact_details")  # known only before a fresh start


@dataclass(frozen=True, slots=True)
class Slot:
    day: Day | None = None
    clock: Clock | None = None
    said_in: tuple[Clause, ...] = ()

    def clashes_with(self, other: "Slot") -> bool:
        days = self.day and other.day and self.day.clashes_with(other.day)
        clocks = self.clock and other.clock and not self.clock.readings & other.clock.readings
        return bool(days or clocks)

    def may_be(self, day: date, other: "Slot", today: date) -> bool:
        return not self.clashes_with(other) and (not self.day or self.day.fits(day, today))

    def adding(self, later: "Slot") -> "Slot":
        """Where the two disagree, the later words correct the earlier."""
        day, clock = later.day or self.day, later.clock or self.clock
        if self.day and later.day:
            correcting = self.day.clashes_with(later.day)
            day = self.day.corrected_by(later.day) if correcting else self.day.adding(later.day)
        if self.clock and later.clock and self.clock.readings & later.clock.readings:
            clock = self.clock.agreeing_with(later.clock)
        return Slot(day, clock, self.said_in + later.said_in)


@dataclass(frozen=True, slots=True)
class Reading:
    clauses: list[Clause]
    slots: list[Slot]  # those that are not withheld
    withheld: list[Slot]
    proposes: bool  # a slot stands alone or with words that offer it, whatever else is said
    plain: bool

    def has(self, group: str) -> bool:
        return any(clause.has(group) for clause in self.clauses if not clause.has("withholds"))


def read_turn(text: str) -> Reading:
    clauses = clauses_of(text)
    withheld = [slot for each in clauses if each.has("withholds") for slot in _slots_in([each])]
    live = [each for each in clauses if each.has("takes_back") or not each.has("withholds")]
    known = known_among(clauses, *_LEADING)
    # A day in a passing remark is no part of a slot that is whole without it.
    offering = [
        each
        for each in live
        if each in known or each.has("offers", "another") or not names_a_slot(each)
    ]
    slots = _slots_in(offering)
    proposes = bool(slots)
    if not any(slot.day and slot.clock for slot in slots):
        slots = _slots_in(live)
    plain = len(slots) == 1 and _is_plain(slots[0], clauses) and not stops_hide_a_withholding(text)
    return Reading(clauses, [_narrowed(slot, live) for slot in slots], withheld, proposes, plain)


def _slots_in(clauses: list[Clause]) -> list[Slot]:
    slots: list[Slot] = []
    correcting = False
    for clause in clauses:
        correcting = (correcting or clause.has("corrects")) and not clause.has("another")
        if clause.has("takes_back") and not names_a_slot(clause):
            del slots[-1:]
        for piece in _pieces(clause):
            if slots and (correcting or not slots[-1].clashes_with(piece)):
                piece = slots.pop().adding(piece)
            slots.append(piece)
            correcting = False
        if len(slots) > _MOST_SLOTS:
            break
    return slots


def _pieces(clause: Clause) -> list[Slot]:
    """A clause's days and times belong together, until one disagrees with another."""
    pieces: list[Slot] = []
    for _, value in clause.speech.times:
        if isinstance(value, Day | Clock):
            piece = Slot(value) if isinstance(value, Day) else Slot(None, value)
            span = piece.clock and clause.has("blurs_the_time")  # "between eight and ten"
            joins = pieces and (span or not pieces[-1].clashes_with(piece))
            pieces.append(pieces.pop().adding(piece) if joins else piece)
    return [replace(piece, said_in=(clause,)) for piece in pieces]


def _narrowed(slot: Slot, live: list[Clause]) -> Slot:
    clock = slot.clock
    for clause in live:
        for part in clause.parts:
            if clock and (clause in slot.said_in or is_known(clause)):
                clock = part.narrow(clock)
    return replace(slot, clock=clock)


def _is_plain(slot: Slot, clauses: list[Clause]) -> bool:
    """Every word of the turn is listed, and whatever is withheld is some other slot.

    A full stop shields nothing, since a recogniser puts them anywhere.
    """
    first, last = clauses.index(slot.said_in[0]), clauses.index(slot.said_in[-1])
    known = known_among(clauses) | known_among(clauses, *_LEADING).intersection(clauses[: last + 1])
    known.update(filter(_is_advice, clauses[last:]))
    known = {each for each in known if not each.has(*NOT_FREE)}
    fresh_starts = [at for at, each in enumerate(clauses[: last + 1]) if each.has(*_FRESH_START)]
    known.update(filter(_is_of_another, clauses[: min(first, max(fresh_starts, default=0))]))
    # "We're into April now" may be about a date that is given with no month.
    apart = [day for each in clauses if each not in slot.said_in for day in each.days]
    some_week = any(day.weekday is None and not day.is_dated for day in apart)
    return known.issuperset(clauses) and not (some_week and slot.day and not slot.day.month)


def _is_advice(clause: Clause) -> bool:
    return clause.has("advice") and not (names_a_slot(clause) or clause.has("negates"))


def _is_of_another(clause: Clause) -> bool:
    """As in "Monday's gone" or "I couldn't book that", but not a bare "nothing"."""
    has_its_own = names_a_slot(clause) or clause.parts or clause.has("clinician")
    apart = clause.has(*_APART) or (has_its_own and clause.has("withholds"))
    return bool(apart) and is_known(clause, *_APART, "withholds", "of_another", "of_a_booking")
