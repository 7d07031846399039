"""The Envelope match. `references/envelope.md` is its contract."""

from collections.abc import Sequence
from datetime import date, time, timedelta

from calls.spoken.clock import Clock, PartOfDay
from calls.spoken.days import Day
from calls.spoken.marks import phrases
from rebooking.attendance import HeardClinician, HeardMode
from rebooking.offer_words import ADVICE
from rebooking.slots import Doubt, Slot, read_desk, read_slot
from rebooking.verdicts import OfferMatch, Reason
from review.envelope import Envelope

__all__ = ["OfferMatch", "Reason", "contradicts", "match_offer", "mentions_slot"]

PRACTICE_HOURS = (time(8), time(18, 30))
_NOON = time(12)
_SEARCH = timedelta(days=120)  # how far past the Envelope a refused Offer's date is looked for
_SLOT = phrases("DAY|TIME")
_STRAY = phrases("STRAY")
_WANTED = HeardClinician(is_wanted=True)
_ANOTHER = HeardClinician(is_wanted=False)


def match_offer(
    turns: Sequence[str],
    envelope: Envelope,
    today: date,
    hours: tuple[time, time] = PRACTICE_HOURS,
) -> OfferMatch:
    """Match one turn, or an Offer followed by the answers to our questions about it."""
    slot = read_slot(list(turns), envelope.clinician)
    if not slot.is_named:
        return OfferMatch(Reason.NO_OFFER)
    if slot.two_days or slot.two_times:
        return OfferMatch(Reason.SEVERAL)
    if Doubt.TAKEN_BACK in slot.doubts:
        return OfferMatch(Reason.TAKEN_BACK)
    if Doubt.UNACCOUNTED in slot.doubts:
        return OfferMatch(Reason.UNCLEAR)
    day, day_fault = _match_day(slot, envelope, today)
    at, time_fault = _match_time(slot, envelope, hours)
    faults = (day_fault, time_fault, _mode_fault(slot, envelope), _clinician_fault(slot, envelope))
    matches = [OfferMatch(fault, day, at) for fault in faults if fault]
    if matches:
        # There is no point in asking for the rest of an Offer that is already outside.
        return min(matches, key=lambda match: match.verdict != "outside")
    if day and at and _was_denied(slot, day, at, today):
        return OfferMatch(Reason.TAKEN_BACK)
    return OfferMatch(Reason.FITS, day, at)


def contradicts(text: str, day: date, time: time, today: date, envelope: Envelope) -> bool:
    """Whether a confirmation names a day, time, mode or clinician other than the accepted."""
    speech, clauses = read_desk(text, envelope.clinician)
    said = " , ".join(clause.words for clause in clauses if not ADVICE.search(clause.words))
    modes = {heard.mode for heard in speech.values(said, HeardMode)}
    return (
        any(not named.fits(day, today) for named in speech.values(said, Day))
        or any(time not in clock.readings for clock in speech.values(said, Clock))
        or any(time.hour not in part.hours for part in speech.values(said, PartOfDay))
        or bool(_STRAY.search(said))
        or (envelope.mode != "any" and bool(modes - {envelope.mode}))
        or (bool(envelope.clinician) and _ANOTHER in speech.values(said, HeardClinician))
    )


def mentions_slot(text: str) -> bool:
    """Whether a day or a clock time is named, on offer or not."""
    speech, _ = read_desk(text, "")
    return bool(_SLOT.search(speech.line))


def _match_day(slot: Slot, envelope: Envelope, today: date) -> tuple[date | None, Reason | None]:
    said = slot.day
    if said is None:
        return None, Reason.NO_DAY
    if Doubt.DAY in slot.doubts:
        return None, Reason.DAY_UNCLEAR
    ahead = range((max(envelope.latest, today) + _SEARCH - today).days)
    fitting = [day for n in ahead if said.fits(day := today + timedelta(n), today)]
    inside = [day for day in fitting if envelope.earliest <= day <= envelope.latest]
    bare_weekday = said == Day(weekday=said.weekday)
    if not inside:
        if (
            said.weekday is not None
            and said.is_dated
            and (not fitting or fitting[0] > envelope.latest + timedelta(31))
            and said.month is None
        ):
            return None, Reason.DAY_DISAGREES
        if not fitting:
            return None, Reason.DAY_DISAGREES if said.weekday is not None else Reason.DAY_OUTSIDE
        return fitting[0] if said.is_dated or len(fitting) == 1 else None, Reason.DAY_OUTSIDE
    # Nobody calls today by its weekday, so that is neither a rival nor a candidate.
    rivals = [
        day for day in fitting if day < envelope.earliest and not (bare_weekday and day == today)
    ]
    if said.weeks_on:
        rivals = fitting[1:]
    if len(inside) > 1 or rivals or (bare_weekday and inside == [today]):
        return None, Reason.DAY_UNCLEAR
    if said.weekday is None and not said.is_dated:
        return None, Reason.NO_DAY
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
    if Doubt.TIME in slot.doubts or len(in_hours) > 1 or not clock.readings:
        return None, Reason.TIME_UNCLEAR
    if not in_hours:
        return min(clock.readings) if len(clock.readings) == 1 else None, Reason.OUT_OF_HOURS
    half = "morning" if in_hours[0] < _NOON else "afternoon"
    return in_hours[0], None if envelope.time_of_day in ("any", half) else Reason.WRONG_HALF_OF_DAY


def _mode_fault(slot: Slot, envelope: Envelope) -> Reason | None:
    if envelope.mode == "any":
        return None
    wanted = HeardMode(envelope.mode)
    if slot.modes == {wanted} and wanted not in slot.ruled_out:
        return None
    if wanted not in slot.modes and (slot.modes or wanted in slot.ruled_out):
        return Reason.WRONG_MODE
    return Reason.NO_MODE


def _clinician_fault(slot: Slot, envelope: Envelope) -> Reason | None:
    if not envelope.clinician or (slot.clinicians == {_WANTED} and _WANTED not in slot.ruled_out):
        return None
    if _WANTED not in slot.clinicians and (slot.clinicians or _WANTED in slot.ruled_out):
        return Reason.WRONG_CLINICIAN
    return Reason.NO_CLINICIAN


def _was_denied(slot: Slot, day: date, at: time, today: date) -> bool:
    return any(
        (denied_day is None or denied_day.fits(day, today))
        and (clock is None or at in clock.readings)
        and all(at.hour in part.hours for part in parts)
        for denied_day, clock, parts in slot.denied
    )
