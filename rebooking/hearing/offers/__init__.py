"""The Envelope match. `references/envelope.md` is its contract."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date, time, timedelta

from rebooking.hearing.offers.attendance import is_ruled_out, values_in, wanted_by
from rebooking.hearing.offers.clauses import is_known
from rebooking.hearing.offers.reading import Reading, Slot, read_turn
from rebooking.hearing.offers.verdicts import OfferMatch, Reason
from review.envelope import Envelope
from speech.times.values import Day

__all__ = ["OfferMatch", "Reason", "match_offer"]

PRACTICE_HOURS = (time(8), time(18, 30))
_SEARCH = timedelta(days=120)  # how far past the Envelope a refused Offer's date is looked for
_LIKELY = timedelta(days=31)


def match_offer(
    turns: Sequence[str],
    envelope: Envelope,
    today: date,
    hours: tuple[time, time] = PRACTICE_HOURS,
    after: time | None = None,
    earlier: str = "",
) -> OfferMatch:
    """Match one turn, or an Offer followed by the answers to our questions about it.

    A slot today must be later than `after`. `earlier` is what reception named before these turns.
    """
    slot, readings = Slot(), list[Reading]()
    for reading in map(read_turn, turns):
        if len(reading.slots) > 1:
            return OfferMatch(Reason.SEVERAL)
        for said in reading.slots:
            if slot.clashes_with(Slot(said.day)):
                slot, readings = Slot(), []
            slot = slot.adding(said)
        readings.append(reading)

    def fit(slot: Slot) -> OfferMatch:
        day, day_fault = _match_day(slot.day, readings, envelope, today)
        at, time_fault = _match_time(slot, envelope, hours)
        if day == today and at and after is not None and at <= after:
            time_fault = Reason.TIME_PASSED
        faults = filter(None, (day_fault, time_fault, *_attendance_faults(readings, envelope)))
        # There is no point in asking for the rest of an Offer that is already outside.
        reason = min(faults, key=lambda fault: fault.verdict != "outside", default=Reason.FITS)
        return OfferMatch(reason, day, at)

    if not slot.said_in:
        return OfferMatch(Reason.NO_OFFER)
    match = fit(slot)
    plain = all(reading.plain for reading in readings if reading.slots)
    if match.reason.asks in ("day", "time"):
        # The date in an answer outranks a weekday that it does not agree with.
        answers = [Slot(each.day, slot.clock) for last in readings[1:][-1:] for each in last.slots]
        recalled = set(map(fit, [*answers, *_completions(slot, [earlier, *turns])]))
        whole = [each for each in recalled if each.slot and each.reason.verdict != "outside"]
        if len(whole) == 1:
            match, plain = whole[0], False
    if not (match.slot or (slot.day and slot.clock) or any(each.proposes for each in readings)):
        return OfferMatch(Reason.NO_OFFER)
    if match.reason is Reason.FITS and match.day:
        gone = (each for reading in readings for each in reading.withheld)
        plain &= not any(each.may_be(match.day, slot, today) for each in gone)
        plain &= not any(map(is_ruled_out, (c for each in readings[1:] for c in each.clauses)))
        return match if plain else replace(match, reason=Reason.TO_CHECK)
    return match


def _completions(slot: Slot, turns: list[str]) -> Iterator[Slot]:
    """The slot with the day or time that it lacks, from a choice or a slot named before it."""
    for reading in map(read_turn, turns):
        named = reading.slots + [Slot(each.day) for each in reading.withheld if each.clock]
        days = {each.day for each in named if each.day}
        shared = days.pop() if len(days) == 1 else None  # "9:10 or 9:40 on Wednesday"
        same_day = [each for each in named if not each.clashes_with(Slot(slot.day))]
        chosen = [each for each in same_day if not each.clashes_with(slot)]
        for each in chosen or same_day:
            yield Slot(each.day or shared, each.clock).adding(slot)


def _match_day(
    said: Day | None, readings: list[Reading], envelope: Envelope, today: date
) -> tuple[date | None, Reason | None]:
    if said is None:
        return None, Reason.NO_DAY
    if not said.is_dated and any(reading.has("moves_the_day") for reading in readings):
        return None, Reason.DAY_UNCLEAR
    last = max(envelope.latest, today)
    fitting = said.dates(today, last + _SEARCH)
    inside = [day for day in fitting if envelope.earliest <= day <= envelope.latest]
    if not inside:
        likely = fitting and (said.month or fitting[0] <= last + _LIKELY)
        if said.weekday is not None and not likely:
            return None, Reason.DAY_DISAGREES
        known = fitting and (said.is_dated or len(fitting) == 1)
        return fitting[0] if known else None, Reason.DAY_OUTSIDE
    if said.weekday is None and not said.is_dated:
        return None, Reason.NO_DAY
    rivals = [day for day in fitting if day <= envelope.latest or said.weeks_on]
    # Nobody calls today by its weekday, so today is never taken, and rivals only if allowed.
    by_weekday = said == Day(weekday=today.weekday())
    rivals = [day for day in rivals if day != today or day in inside or not by_weekday]
    if len(rivals) > 1 or (by_weekday and inside == [today]):
        return None, Reason.DAY_UNCLEAR
    return inside[0], None


def _match_time(
    slot: Slot, envelope: Envelope, hours: tuple[time, time]
) -> tuple[time | None, Reason | None]:
    clock = slot.clock
    if clock is None:
        return None, Reason.NO_TIME
    blurred = [each.has("blurs_the_time") for each in slot.said_in if each.clocks]
    in_hours = [at for at in clock.readings if hours[0] <= at <= hours[1]]
    if any(blurred[-1:]) or len(in_hours) > 1 or not clock.readings:
        return None, Reason.TIME_UNCLEAR
    if not in_hours:
        return min(clock.readings) if len(clock.readings) == 1 else None, Reason.OUT_OF_HOURS
    half = "morning" if in_hours[0].hour < 12 else "afternoon"
    return in_hours[0], None if envelope.time_of_day in ("any", half) else Reason.WRONG_HALF_OF_DAY


def _attendance_faults(readings: list[Reading], envelope: Envelope) -> Iterator[Reason]:
    """A narrowed part must be said of this slot, or in answer to us, with no other beside it."""
    for part, wanted in wanted_by(envelope).items():
        named, sure = set[str](), set[str]()
        for answer, reading in enumerate(readings):
            of_slot = [clause for slot in reading.slots for clause in slot.said_in]
            found = {each: values_in(each, part, envelope) for each in reading.clauses}
            if any(found.values()):
                live = [each for each in found if not is_ruled_out(each)]
                said = [each for each in live if answer or each in of_slot or is_known(each)]
                named = {value for each in live for value in found[each]}
                sure = {value for each in said for value in found[each]}
        if sure and wanted not in named:
            yield Reason.WRONG_MODE if part == "mode" else Reason.WRONG_CLINICIAN
        elif not named == sure == {wanted}:
            yield Reason.NO_MODE if part == "mode" else Reason.NO_CLINICIAN
