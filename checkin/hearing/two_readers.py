"""What the list and the second reader make of a turn together: stop, ask, or mark."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto

from checkin.hearing.marks import CLINICAL_QUESTION, RED_FLAG, THIRD_PARTY, Mark
from references.red_flags import DOUBTS, Alarms
from references.second_reader import Verdict, Verdicts
from speech.patterns.matching import Match

_SELF_HARM_GROUPS = ("self_harm", "self_harm-doubts", "despair")


class Action(Enum):
    STOP = auto()
    ASK = auto()
    MENTION = auto()


STOP, ASK, MENTION = Action
# By what the list found, then by the second reader's verdict. None is no second reader.
_RED_FLAG = {Verdict.ALARMED: STOP, Verdict.UNSURE: STOP, Verdict.CALM: ASK, None: STOP}
_SET_ASIDE = {Verdict.ALARMED: STOP, Verdict.UNSURE: ASK, Verdict.CALM: MENTION, None: STOP}
_DOUBT = {Verdict.ALARMED: STOP, Verdict.UNSURE: ASK, Verdict.CALM: MENTION, None: ASK}


@dataclass
class Judgement:
    stops: list[Mark] = field(default_factory=list)
    doubts: list[Mark] = field(default_factory=list)
    mentions: list[Mark] = field(default_factory=list)

    def add(self, action: Action, mark: Mark) -> None:
        if action is STOP:
            self.stops.append(replace(mark, urgent=mark.kind == RED_FLAG, was_red_flag=False))
        else:
            (self.doubts if action is ASK else self.mentions).append(mark)


def judge(alarms: Alarms, verdicts: Verdicts | None, whole_turn: Mark) -> Judgement:
    """Every match of the list gets a mark, whatever the second reader says."""
    judged = Judgement()
    verdict = verdicts.red_flag if verdicts else None
    found = (*alarms.red_flags, *alarms.doubts)
    self_harm = bool(verdicts and verdicts.self_harm is Verdict.ALARMED) or any(
        match.group in _SELF_HARM_GROUPS and match not in alarms.set_aside for match in found
    )
    alarming = replace(whole_turn, self_harm=True) if self_harm else whole_turn
    for match in found:
        table = _table_for(match, alarms)
        action = table[verdict]
        if match in alarms.always_asked:
            action = ASK
        elif match in alarms.never_softened and action is not STOP:
            action = table[None]
        mark = _placed_at(match, alarming)
        judged.add(action, replace(mark, group=match.group, was_red_flag=table is _RED_FLAG))
    if not found and verdict is Verdict.ALARMED:
        judged.add(ASK, alarming)

    for kind, matches in (
        (CLINICAL_QUESTION, alarms.clinical_questions),
        (THIRD_PARTY, alarms.third_parties),
    ):
        verdict = getattr(verdicts, kind, None)
        own = [match for match in matches if match in alarms.never_softened]
        if matches:
            action = MENTION if verdict is Verdict.CALM and not own else STOP
            judged.add(action, _placed_at((own or matches)[0], replace(whole_turn, kind=kind)))
        elif verdict is Verdict.ALARMED:
            judged.add(STOP, replace(whole_turn, kind=kind))
    judged.doubts.sort(key=lambda mark: not mark.was_red_flag)
    return judged


def _table_for(match: Match, alarms: Alarms) -> dict[Verdict | None, Action]:
    if match.section == DOUBTS:
        return _DOUBT
    return _SET_ASIDE if match in alarms.set_aside else _RED_FLAG


def _placed_at(match: Match, mark: Mark) -> Mark:
    """A red flag that began in her turn before starts at 0 in this one."""
    start = max(match.start, 0)
    return replace(mark, start=start, end=match.end, words=match.words, pattern=match.pattern)
