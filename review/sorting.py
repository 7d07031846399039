"""What a finished Check-in asks of staff: its standing, how closely it is read, and by when."""

from datetime import datetime

from calls.models import Call
from checkin.models import CheckIn, Outcome
from checkin.result import concerns, is_reassuring
from practice.calendar import Calendar
from review import last_turns
from review.alerts.raising import BEFORE_CLOSING
from review.models import Attention, Standing


def standing_when_read(checkin: CheckIn, flagged: bool) -> Standing:
    if flagged:
        return Standing.FLAGGED
    if checkin.doubts or concerns(checkin.result or {}):
        return Standing.CONCERN
    if checkin.outcome == Outcome.UNKNOWN:
        return Standing.UNKNOWN
    if _nothing_found(checkin) and _went_well(checkin):
        standing = last_turns.standing_if_nothing_raised(checkin)
        if checkin.all_plain or standing == Standing.CHECKING:
            return standing
    return Standing.TO_READ


def attention_for(checkin: CheckIn) -> str:
    if any(doubt.get("was_red_flag") for doubt in checkin.doubts):
        return Attention.SAID_NO
    if checkin.mentions:
        return Attention.MENTION
    if last_turns.last_turn_of(checkin) == Call.LastTurn.UNCHECKED:
        return ""  # its own page says what could not be checked
    if _nothing_found(checkin) and (_went_well(checkin) or _went_unanswered(checkin)):
        return Attention.TOGETHER
    return ""


def read_by(checkin: CheckIn, now: datetime) -> datetime:
    """Still unread then, its item is in Needs You. A Mention is read the same day."""
    practice, calendar = checkin.practice, Calendar(checkin.practice)
    if checkin.mentions:
        return calendar.closing(practice.today(now)) - BEFORE_CLOSING
    return calendar.next_opening(now)


def _nothing_found(checkin: CheckIn) -> bool:
    """By either reader."""
    return (checkin.all_plain or checkin.all_calm) and not checkin.doubts


def _went_well(checkin: CheckIn) -> bool:
    result = checkin.result or {}
    raised = checkin.mentions or result.get("carried_words")
    return checkin.outcome == Outcome.COMPLETED and is_reassuring(result) and not raised


def _went_unanswered(checkin: CheckIn) -> bool:
    """Voicemail counts. Someone who picked up, and hung up before we did, does not."""
    hung_up = checkin.calls.filter(ending=Call.Ending.ANSWERED).exclude(turns__line="neutral")
    return checkin.outcome == Outcome.NOT_REACHED and not hung_up.exists()
