"""What a turn says of a slot that HoldFor has just named."""

from calendar import SATURDAY
from datetime import date, datetime

from rebooking.hearing.offers.attendance import is_ruled_out, values_in, wanted_by
from rebooking.hearing.offers.clauses import clauses_of, is_known
from review.envelope import Envelope
from speech.times.values import Day


def is_plain_yes(text: str) -> bool:
    clauses = clauses_of(text)
    return any(each.has("yes") for each in clauses) and all(
        is_known(each, "yes", "beside_a_yes") and not each.has("withholds") for each in clauses
    )


def denies(text: str) -> bool:
    clauses = clauses_of(text)
    against = any(each.has("withholds", "negates") for each in clauses)
    return against and not clauses[0].has("yes")


def names_day_and_time(*turns: str) -> bool:
    clauses = [clause for text in turns for clause in clauses_of(text)]
    return any(each.days for each in clauses) and any(each.clocks for each in clauses)


def leaves_other_days(text: str, today: date, envelope: Envelope) -> bool:
    """Whether words such as "Monday's full" speak of only some of the Envelope's days."""
    named = [day for clause in clauses_of(text) for day in clause.days]
    wanted = Day().dates(max(today, envelope.earliest), envelope.latest)
    working = (day for day in wanted if day.weekday() < SATURDAY)
    return bool(named) and any(not any(each.fits(day, today) for each in named) for day in working)


def contradicts(text: str, slot: datetime, today: date, envelope: Envelope) -> bool:
    """Whether another day or time is named, or a mode or clinician that the Envelope rules out."""
    for clause in clauses_of(text):
        if clause.has("advice"):
            continue
        if (
            any(not day.fits(slot.date(), today) for day in clause.days)
            or any(slot.time() not in clock.readings for clock in clause.clocks)
            or any(slot.hour not in part.hours for part in clause.parts)
            or clause.has("moves_the_day", "blurs_the_time")
        ):
            return True
        for part, wanted in wanted_by(envelope).items():
            values = values_in(clause, part, envelope)
            if wanted in values if is_ruled_out(clause) else values - {wanted}:
                return True
    return False
