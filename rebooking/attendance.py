"""How she would be seen, and by whom: the mode and the clinician, as reception names them."""

import re
from dataclasses import dataclass
from typing import Literal

from calls.spoken.marks import Marked, phrases
from calls.spoken.words import plain_words
from rebooking.offer_words import PLAIN


@dataclass(frozen=True, slots=True)
class HeardMode:
    mode: Literal["in_person", "telephone", "other"]


@dataclass(frozen=True, slots=True)
class HeardClinician:
    is_wanted: bool


_HER = "(?:her|him|them|the patient|(?:mrs|mr|miss|ms) _)"
_MODES = (
    (
        HeardMode("other"),
        phrases(
            "video(?: call)?|home visit|house call|online consultation|e ?consult|(?:come|go|pop) out to"
        ),
    ),
    (
        HeardMode("telephone"),
        phrases(
            "(?:over|on|by) (?:the )?(?:tele)?phone|telephone(?! number)(?: call)?|phone ?call|remote(?:ly)?",
            "phone(?= (?:appointment|consultation|consult|slot|one|1|review|triage|only|1st|with)\\b)",
            f"(?:ring|call|phone|ringing|calling|phoning) {_HER}(?: back)?(?! in\\b)",
            f"give {_HER} a (?:ring|call|bell|buzz)|a call(?: ?back)?|callback|triage call",
            "(?:(?<=is )|(?<=, )|(?<=or )|(?<=not )|^)phone(?= [,.?]|$)",
            "(?:(?<=doctor will )|(?<=doctor can )|(?<=gp will )|(?<=gp can ))(?:ring|call|phone)",
        ),
    ),
    (
        HeardMode("in_person"),
        phrases(
            "face (?:to|2) face|f 2 f|in person|in the flesh",
            "(?:at|in|into|to) (?:the|our) (?:main )?(?:surgery|practice|health centre)|in surgery",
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
    sorted(PLAIN | {"not", "had", "was", "might", "who", "decides", "available", "free"})
)
_OTHERS = phrases(
    rf"(?:dr|prof) [a-z]+",
    rf"(?:doctor|nurse|sister) (?!(?:{_NO_NAME}|\w+day|tomorrow|half|quarter)\b)[a-z]+",
    "|".join(_ROLES),
    "(?:duty|another|different|other|new|on call) (?:doctor|gp|dr)s?|someone (?:else|different)",
)


def mark_attendance(speech: Marked, wanted_clinician: str) -> None:
    """Mark each MODE and WHO. It comes before the days, so that Dr May is no month."""
    for mode, pattern in _MODES:
        speech.mark("MODE", pattern, lambda _, mode=mode: mode)  # type: ignore[misc]
    if wanted := _wanted(wanted_clinician):
        speech.mark("WHO", wanted, lambda _: HeardClinician(is_wanted=True))
    speech.mark("WHO", _OTHERS, lambda _: HeardClinician(is_wanted=False))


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
