"""Whether she agreed to a time that had just been said aloud."""

from datetime import datetime

from calls.call_backs.named_time import asks_us_to_ring
from calls.call_backs.when import When, waking_readings
from speech.clauses import Clause


def agrees(turn: list[Clause], free_from: When, now: datetime, offered: datetime) -> bool:
    approves = any(map(_approves, turn))
    yeses = ("yes", "mere assent") if all(c.is_made_of("plain") for c in turn) else ("yes",)
    if not (approves or any(clause.has(*yeses) for clause in turn)):
        return False
    if free_from.has_time and free_from.resolve(now, offered) > offered:
        return False
    if free_from.day and not free_from.day.fits(offered.date(), now.date()):
        return False
    explains = approves or any(clause.has("over by then") for clause in turn)
    return all(
        _leaves_it_free(clause, offered, explains=explains) or _describes(clause, now, offered)
        for clause in filter(objects_to_the_time, turn)
    )


def objects_to_the_time(clause: Clause) -> bool:
    if clause.has("not now"):
        return not clause.has("just now")
    if clause.has("refusing", "hedging", "stray", "now is fine"):
        return True
    if clause.has("available"):
        return clause.has("free only until")
    if clause.has("when"):
        return True
    if clause.is_made_of("plain") or clause.has("over by then") or _approves(clause):
        return False
    return clause.has("engagement", "remark on the time")


def _describes(clause: Clause, now: datetime, offered: datetime) -> bool:
    """ "This afternoon is fine", of a time this afternoon."""
    return (
        bool(clause.days or clause.parts)
        and not (clause.clocks or clause.durations or clause.has("refusing", "hedging"))
        and clause.is_made_of("plain")
        and all(day.fits(offered.date(), now.date()) for day in clause.days)
        and all(offered.hour in part.hours for part in clause.parts)
    )


def _approves(clause: Clause) -> bool:
    """ "Fine time to pick" has a word of approval, and approves of nothing."""
    return clause.has("approving") and (
        clause.has("about the time") or clause.is_made_of("plain") or asks_us_to_ring(clause)
    )


def _leaves_it_free(clause: Clause, offered: datetime, *, explains: bool) -> bool:
    """Whether another time of hers is only the reason why the offered one suits."""
    times = waking_readings(clause.clocks[0]) if clause.clocks and not clause.days else []
    if not times or clause.has("refusing"):
        return False
    if clause.has("free only until") and clause.has("available"):
        return times[0] > offered.time()
    return explains and times[0] != offered.time()
