"""How she would be seen, and by whom: the mode and the clinician, as reception names them."""

import re
from dataclasses import dataclass, field

from rebooking.hearing.offers.describing import DESCRIBING
from rebooking.hearing.offers.names import NEVER_A_NAME
from rebooking.hearing.offers.verdicts import Reason
from review.envelope import Envelope
from speech.times.clauses import Clause
from speech.times.marks import Marked, phrases
from speech.times.words import plain_words


@dataclass(frozen=True, slots=True)
class Detail:
    """A mode or a clinician that was named."""

    kind: str
    value: str


_WANTED = Detail("clinician", "wanted")
_ANOTHER = Detail("clinician", "another")
_HER = "(?:her|him|them|the patient|(?:mrs|mr|miss|ms) _)"
_MODES = (
    (
        Detail("mode", "other"),
        phrases(
            "video(?: call)?|home visit|house call|online consultation|e ?consult"
            "|(?:come|go|pop) out to"
        ),
    ),
    (
        Detail("mode", "telephone"),
        phrases(
            "(?:over|on|by) (?:the )?(?:tele)?phone|telephone(?! number)(?: call)?|phone ?call"
            "|remote(?:ly)?",
            "phone(?= (?:appointment|appt|consultation|consult|slot|one|1|review|triage|only|1st"
            "|with)\\b)",
            f"(?:ring|call|phone|ringing|calling|phoning) {_HER}(?: back)?(?! in\\b)",
            f"give {_HER} a (?:ring|call|bell|buzz|tinkle)|a call(?: ?back)?|callback|triage call",
            "(?:(?<=is )|(?<=, )|(?<=or )|(?<=not )|^)phone(?= [,.?]| or|$)",
            "(?P<keep>(?:doctor|gp|nurse|(?:dr|doctor) [a-z]+) (?:will|would|can|could) )"
            "(?:ring|call|phone)",
        ),
    ),
    (
        Detail("mode", "in_person"),
        phrases(
            f"see {_HER} here",
            "face (?:to|2) face|f 2 f|in person|in the flesh",
            "(?:at|in|into|to) (?:the|our) (?:main )?(?:surgery|practice|health centre)"
            "|in (?:surgery|clinic)|in the building",
            f"(?:come|coming|pop|bring {_HER}) (?:in|down|along)",
        ),
    ),
)
_DOCTOR = ("dr", "doctor", "doc", "prof", "professor")
_ROLES = (
    *("locum", "nurse", "sister", "registrar", "pharmacist", "physio", "physiotherapist"),
    *("paramedic", "practitioner", "associate", "assistant", "hca", "trainee", "student"),
    *("colleague", "midwife"),
)
_NO_NAME = "|".join(
    (NEVER_A_NAME, *sorted(DESCRIBING), "decides|said|says|asked|rang|leaves|wants|needs|sees|away")
)
_OTHERS = phrases(
    r"(?:dr|prof) [a-z]+|(?<=with )named",
    # "Doctor Evans" is a name, and "the doctor visits" is not.
    rf"(?<!the )(?<!a )(?<!our )(?:doctor|nurse|sister) (?!(?:{_NO_NAME}|\w+day|tomorrow)\b)"
    r"(?![a-z]+(?:s|ed|ing) (?:on |at |the )*(?:\w+day|tomorrow|\d))[a-z]+",
    rf"(?<=with )(?:doctor|nurse|sister) (?!(?:{_NO_NAME}|\w+day|tomorrow)\b)[a-z]+",
    f"(?:{'|'.join(_ROLES)})s?",
    "(?:duty|another|different|other|new|on call) (?:doctor|gp|dr)s?",
    "(?P<keep>(?:with|see|be|is) )someone (?:else|different)",
)
_HEDGED = phrases(
    "might|may|maybe|perhaps|possibly|probably|whether|wants?|prefers?|needs?|did|asked"
)
_SLOT = phrases("DAY|TIME")
_GIVES_THE_APPOINTMENT = phrases(
    "(?:with|see|seeing|for|be|is|under|to|get|do|got|have) (?:the |our |a )?WHO(?! is WHO)",
    "WHO (?:herself |himself |also |still |only |does |actually )*"
    "(?:(?:has|have|can|could|will|would)"
    " (?:got|free|available|see|do|fit|squeeze|take|be (?:able|free|happy)|an?|one|some|space|room"
    "|just)"
    "|(?:has |can |could |will |would )?(?:MODE|DAY|TIME)|at|on|then)",
    "WHO (?:herself |himself )?is (?:free|available|in|on|next|1st|earliest|soonest|only|got|doing"
    "|diary|list)",
    "^(?:(?:and|so|yes|the|okay|sorry|actually) )*WHO(?: is)?$|(?:DAY|TIME|MODE) WHO",
)


@dataclass(slots=True)
class Attendance:
    named: set[Detail] = field(default_factory=set)
    affirmed: set[Detail] = field(default_factory=set)  # said of this slot, without hedging
    ruled_out: set[Detail] = field(default_factory=set)

    def take(self, clause: Clause, *, correcting: bool) -> bool:
        """Note what a clause names. True if it corrected what was named before."""
        details = set(clause.speech.values(clause.words, Detail))
        kinds = {detail.kind for detail in details}
        replaced = {old for old in self.named if correcting and old.kind in kinds}
        self.named = (self.named - replaced) | details
        if clause.has(_SLOT) or not clause.has(_HEDGED):
            linked = clause.has(_GIVES_THE_APPOINTMENT)
            self.affirmed |= {detail for detail in details if linked or detail.kind == "mode"}
        return bool(replaced)

    def overhear(self, clause: Clause) -> None:
        """What is named in words that were not understood is a rival, and never the answer."""
        self.named |= set(clause.speech.values(clause.words, Detail))

    def rule_out(self, clause: Clause) -> None:
        self.ruled_out.update(clause.speech.values(clause.words, Detail))

    def faults(self, envelope: Envelope) -> list[Reason]:
        narrowed = []
        if envelope.mode != "any":
            narrowed.append((Detail("mode", envelope.mode), Reason.WRONG_MODE, Reason.NO_MODE))
        if envelope.clinician:
            narrowed.append((_WANTED, Reason.WRONG_CLINICIAN, Reason.NO_CLINICIAN))
        faults = []
        for wanted, wrong, unheard in narrowed:
            named = {detail for detail in self.named if detail.kind == wanted.kind}
            if wanted not in named and (named or wanted in self.ruled_out):
                faults.append(wrong)
            elif named != {wanted} or wanted not in self.affirmed or wanted in self.ruled_out:
                faults.append(unheard)
        return faults

    def differs_from(self, envelope: Envelope) -> bool:
        """Whether anything named, or denied, goes against a narrowed Envelope."""
        wanted = {Detail("mode", envelope.mode)} if envelope.mode != "any" else set()
        wanted |= {_WANTED} if envelope.clinician else set()
        kinds = {detail.kind for detail in wanted}
        others = {detail for detail in self.named if detail.kind in kinds} - wanted
        return bool(others or wanted & self.ruled_out)


def mark_attendance(speech: Marked, wanted_clinician: str) -> None:
    """Mark each MODE and WHO. It comes before the days, so that Dr May is no month."""
    for mode, pattern in _MODES:
        speech.mark_as("MODE", pattern, mode)
    if wanted := _wanted(wanted_clinician):
        speech.mark_as("WHO", wanted, _WANTED)
    speech.mark_as("WHO", _OTHERS, _ANOTHER)


def _wanted(clinician: str) -> re.Pattern[str] | None:
    words = [word for word in plain_words(clinician, english_only=True).split() if word.isalnum()]
    words = [word for word in words if word not in ("the", "a", "any")]
    if not words:
        return None
    *before, surname = words
    if surname in (*_ROLES, "gp", "doctor"):
        return phrases(rf"(?:practice )?{''.join(f'(?:{word} )?' for word in before)}{surname}")
    titled = bool(before) and before[0] in (*_ROLES, "mr", "mrs", "ms", "miss")
    titles = before[0] if titled else "|".join(_DOCTOR)
    forenames = [word for word in before[titled:] if word not in _DOCTOR]
    optional = "".join(f"(?:{word} )?" for word in forenames)
    ways = [rf"(?:{titles}) {optional}{surname}", rf"(?<=with ){optional}{surname}"]
    if forenames:
        ways.append(" ".join((*forenames, surname)))
    return phrases(*ways)
