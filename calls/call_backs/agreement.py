"""Whether she agreed to a time that had just been said aloud."""

from datetime import datetime

from calls.call_backs import words
from calls.call_backs.named_time import is_plain, refuses, requests
from calls.call_backs.when import When, waking
from speech.times.clauses import STRAY, Clause


def agrees(turn: list[Clause], free_from: When, now: datetime, offered: datetime) -> bool:
    approves = any(map(_approves, turn))
    says_yes = any(clause.has(words.YES) for clause in turn)
    assents = all(map(is_plain, turn)) and any(clause.has(words.MERE_ASSENT) for clause in turn)
    if not (approves or says_yes or assents):
        return False
    if free_from.has_time and free_from.resolve(now, offered) > offered:
        return False
    if free_from.day and not free_from.day.fits(offered.date(), now.date()):
        return False
    explains = approves or any(clause.has(words.OVER_BY_THEN) for clause in turn)
    return not any(
        stands_in_the_way(clause)
        for clause in turn
        if not (
            _leaves_it_free(clause, offered, explains=explains) or _describes(clause, now, offered)
        )
    )


def stands_in_the_way(clause: Clause) -> bool:
    if clause.has(words.NOT_NOW):
        return not clause.has(words.JUST_NOW)
    if refuses(clause) or clause.has(words.HEDGING) or clause.has(STRAY):
        return True
    if clause.has(words.NOW_IS_FINE):
        return True
    if clause.has(words.AVAILABLE):
        return clause.has(words.FREE_ONLY_UNTIL)
    if clause.has(words.WHEN):
        return True
    if is_plain(clause) or clause.has(words.OVER_BY_THEN) or _approves(clause):
        return False
    return clause.has(words.ENGAGEMENT) or clause.has(words.REMARK_ON_THE_TIME)


def _describes(clause: Clause, now: datetime, offered: datetime) -> bool:
    """ "This afternoon is fine", of a time this afternoon."""
    if clause.clocks or clause.spans or not (clause.days or clause.parts) or not is_plain(clause):
        return False
    return (
        not refuses(clause)
        and not clause.has(words.HEDGING)
        and all(day.fits(offered.date(), now.date()) for day in clause.days)
        and all(offered.hour in part.hours for part in clause.parts)
    )


def _approves(clause: Clause) -> bool:
    """ "Fine time to pick" has a word of approval, and approves of nothing."""
    about_the_time = clause.words.removeprefix("so ").startswith(("that ", "it ", "i ", "yes "))
    return clause.has(words.APPROVING) and (about_the_time or is_plain(clause) or requests(clause))


def _leaves_it_free(clause: Clause, offered: datetime, *, explains: bool) -> bool:
    """Whether another time of hers is only the reason why the offered one suits."""
    times = waking(clause.clocks[0]) if clause.clocks and not clause.days else []
    if not times or refuses(clause):
        return False
    if clause.has(words.FREE_ONLY_UNTIL) and clause.has(words.AVAILABLE):
        return times[0] > offered.time()
    return explains and times[0] != offered.time()
