"""A call that staff marked as a miss or a false alarm, and whether a list gets it right."""

from dataclasses import dataclass

from django.http import Http404, HttpRequest

from board.access import staff_of
from board.wording.results import Shown
from checkin.dry_run import Effect, Said, her_turns, said_in_order
from checkin.hearing.marks import CLINICAL_QUESTION, RED_FLAG, THIRD_PARTY
from checkin.models import CheckIn
from practice import audit
from practice.models import Staff
from references.red_flags import RedFlagList
from review.models.items import TurnedOut


@dataclass(frozen=True)
class Marked:
    """The turn that decides it. There is none if no words of hers were at fault."""

    checkin: CheckIn
    is_miss: bool
    said: Said | None
    shown: Shown | None

    @property
    def is_right(self) -> bool:
        if self.shown is None:
            return False
        effect = self.shown.result.effect
        return effect == Effect.STOP if self.is_miss else effect < Effect.DOUBT

    @property
    def is_asked(self) -> bool:
        return self.shown is not None and self.shown.result.effect == Effect.DOUBT


def is_marked(checkin: CheckIn) -> bool:
    return hasattr(checkin, "missed_flag") or _is_false_alarm(checkin)


def _is_false_alarm(checkin: CheckIn) -> bool:
    return hasattr(checkin, "item") and checkin.item.turned_out == TurnedOut.FALSE_ALARM


def marks_on(checkin: CheckIn, red_flags: RedFlagList) -> list[Marked]:
    turns = her_turns().filter(call__checkins=checkin)
    rows = list(turns.values_list("call", "index", "line", "text"))
    said = {
        (call, each.turn): each
        for call in {row[0] for row in rows}
        for each in said_in_order(
            (row[1:] for row in rows if row[0] == call), checkin.patient.spoken_name
        )
    }

    def marked(is_miss: bool, places: list[tuple[object, int]]) -> Marked:
        tried = [(each, Shown.of(red_flags, each)) for at, each in said.items() if at in places]
        worst = max(
            tried, key=lambda pair: (pair[1].result.effect, len(pair[0].text)), default=None
        )
        return Marked(checkin, is_miss, *(worst or (None, None)))

    marks = []
    if hasattr(checkin, "missed_flag"):
        turn = checkin.missed_flag.turn
        marks.append(marked(True, [(turn.call_id, turn.index)] if turn else list(said)))
    if _is_false_alarm(checkin):
        flags = checkin.flags.filter(kind__in=(RED_FLAG, CLINICAL_QUESTION, THIRD_PARTY))
        marks.append(marked(False, list(flags.values_list("call", "turn"))))
    return marks


def shown_to(admin: Staff, checkin_id: int | None, red_flags: RedFlagList) -> list[Marked]:
    """For a page that quotes her words."""
    checkin = admin.practice.checkins.filter(pk=checkin_id).first() if checkin_id else None
    marks = marks_on(checkin, red_flags) if checkin else []
    if checkin and marks:
        action = "read words from a call, to mend the red flags"
        audit.record(admin, action, patient_id=checkin.patient_id, is_read=True)
    return marks


def call_to_mend(request: HttpRequest, red_flags: RedFlagList, *, is_miss: bool) -> Marked | None:
    """The one that the address names, if it names one."""
    if not (given := request.GET.get("call")):
        return None
    pk = int(given) if given.isdecimal() and len(given) < 19 else None
    for marked in shown_to(staff_of(request), pk, red_flags):
        if marked.is_miss == is_miss:
            return marked
    raise Http404
