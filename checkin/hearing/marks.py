"""What is noted about a turn: a Stop Condition, a Doubt, a Mention or a finding."""

from dataclasses import dataclass

RED_FLAG, CLINICAL_QUESTION, THIRD_PARTY = "red_flag", "clinical_question", "third_party"
CONFUSION, UNMAPPABLE = "confusion", "unmappable"

# Groups that no heading of the list may be called.
DIED = "died"
DOUBT = "doubt"  # also the question's name. As a flag's group: she gave it no clear no
DOUBT_CONFIRMED = "doubt_confirmed"  # she said that it needs help straight away


@dataclass(frozen=True, slots=True)
class Mark:
    kind: str
    question: str
    turn: int
    group: str = ""
    start: int = 0
    end: int = 0
    words: str = ""
    pattern: str = ""  # the line of the list that matched, if one did
    quiet: bool = False  # no Safety Line, and nobody is alerted
    urgent: bool = False  # it alerts at once
    self_harm: bool = False
    was_red_flag: bool = False  # a Doubt that the list alone would have stopped the call for
