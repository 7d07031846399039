"""The Envelope match. `references/envelope.md` is its contract."""

from collections.abc import Sequence
from datetime import date, time, timedelta

from rebooking.hearing.offers.attendance import Attendance
from rebooking.hearing.offers.reading import read_slot
from rebooking.hearing.offers.remarks import SLOT, desk_clauses
from rebooking.hearing.offers.slots import Slot, Uncertainty
from rebooking.hearing.offers.verdicts import OfferMatch, Reason
from rebooking.hearing.offers.words import ADVICE, MOVED_DAY, MOVED_TIME
from review.envelope import Envelope
from speech.times.clauses import NEGATION, STRAY
from speech.times.days import Day
from speech.times.marks import phrases

__all__ = ["OfferMatch", "Reason", "contradicts", "match_offer", "mentions_slot"]

PRACTICE_HOURS = (time(8), time(18, 30))
_BOOKED = phrases(r"book\w*|appointment|down for|in for|confirm\w*")
_NOON = time(12)
_SEARCH = timedelta(days=120)  # how far past the Envelope a refused Offer's date is looked for
_LIKELY = timedelta(days=31)


def match_offer(
    turns: Sequence[str],
    envelope: Envelope,
    today: date,
    hours: tuple[time, time] = PRACTICE_HOURS,
    after: time | None = None,
) -> OfferMatch:
    """Match one turn, or an Offer followed by the answers to our questions about it.

    `after` is today's clock time: a slot today must be later.
    """
    slot = read_slot(turns, envelope.clinician)
    if not slot.is_named:
        return OfferMatch(Reason.NO_OFFER)
    if slot.doubts & {Uncertainty.TWO_DAYS, Uncertainty.TWO_TIMES}:
        return OfferMatch(Reason.SEVERAL)
    if Uncertainty.TAKEN_BACK in slot.doubts:
        return OfferMatch(Reason.TAKEN_BACK)
    if Uncertainty.UNACCOUNTED in slot.doubts:
        return OfferMatch(Reason.UNCLEAR)
    day, day_fault = _match_day(slot, envelope, today)
    at, time_fault = _match_time(slot, envelope, hours)
    if day == today and at and after is not None and at <= after:
        time_fault = Reason.TIME_PASSED
    faults = (day_fault, time_fault, *slot.attendance.faults(envelope))
    if matches := [OfferMatch(fault, day, at) for fault in faults if fault]:
        # There is no point in asking for the rest of an Offer that is already outside.
        return min(matches, key=lambda match: match.verdict != "outside")
    if day and at and any(denied.covers(day, at, today) for denied in slot.denied):
        return OfferMatch(Reason.TAKEN_BACK)
    return OfferMatch(Reason.FITS, day, at)


def contradicts(text: str, day: date, time: time, today: date, envelope: Envelope) -> bool:
    """Whether a confirmation names a day, time, mode or clinician other than the accepted."""
    attendance = Attendance()
    for clause in desk_clauses(text, envelope.clinician):
        if clause.has(ADVICE) and not clause.has(_BOOKED):
            continue
        if clause.has(NEGATION):
            attendance.rule_out(clause)
        else:
            attendance.take(clause, correcting=False)
        if (
            any(not named.fits(day, today) for named in clause.days)
            or any(time not in clock.readings for clock in clause.clocks)
            or any(time.hour not in part.hours for part in clause.parts)
            or clause.has(STRAY)
            or clause.has(MOVED_DAY)
            or (clause.clocks and clause.has(MOVED_TIME))
        ):
            return True
    return attendance.differs_from(envelope)


def mentions_slot(text: str) -> bool:
    """Whether a day or a clock time is named, on offer or not."""
    return any(clause.has(SLOT) for clause in desk_clauses(text, ""))


def _match_day(slot: Slot, envelope: Envelope, today: date) -> tuple[date | None, Reason | None]:
    said = slot.day
    if said is None:
        return None, Reason.NO_DAY
    if Uncertainty.DAY in slot.doubts or (Uncertainty.WEEK in slot.doubts and not said.is_dated):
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
    if said == Day(weekday=today.weekday()):
        # Nobody calls today by its weekday, so today is never taken, and rivals only if allowed.
        rivals = [day for day in rivals if day != today or day in inside]
    if len(rivals) > 1 or (inside == [today] and said == Day(weekday=today.weekday())):
        return None, Reason.DAY_UNCLEAR
    in_full = said.month or (said.weekday is not None and said.is_dated) or said.days_ahead
    if not (in_full or all(other.fits(inside[0], today) for other in slot.overheard)):
        return None, Reason.DAY_UNCLEAR
    return inside[0], None


def _match_time(
    slot: Slot, envelope: Envelope, hours: tuple[time, time]
) -> tuple[time | None, Reason | None]:
    clock = slot.clock
    if clock is None:
        return None, Reason.NO_TIME
    for part in slot.parts:
        clock = part.narrow(clock)
    in_hours = [at for at in clock.readings if hours[0] <= at <= hours[1]]
    if Uncertainty.TIME in slot.doubts or len(in_hours) > 1 or not clock.readings:
        return None, Reason.TIME_UNCLEAR
    if not in_hours:
        return min(clock.readings) if len(clock.readings) == 1 else None, Reason.OUT_OF_HOURS
    half = "morning" if in_hours[0] < _NOON else "afternoon"
    return in_hours[0], None if envelope.time_of_day in ("any", half) else Reason.WRONG_HALF_OF_DAY
