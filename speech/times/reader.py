"""The one reader of days and clock times, for Offers and call-backs alike."""

import re

from speech.times.clock import mark_bare_hours, mark_clocks_and_spans
from speech.times.days import mark_days_named_in_full, mark_other_days
from speech.times.marks import Marked, phrases

_NOT_ABOUT_TIME = phrases(
    r"(?<!\d )oh|oh(?! [1-9]\b)",
    "(?<!not )(?<!no )(?<!any )good (?:morning|afternoon|evening|day)",
    "^(?:morning|afternoon)(?= [,.])",
    "(?<!we )(?<!i )(?:have|enjoy) (?:a|your|the) (?:_ ){0,3}"
    "(?:day|morning|afternoon|evening|weekend|week)",
    "(?:anything else|help)(?: _){0,6} today",
    "(?:just |for |give me |give us )?(?<!half )(?<!of )(?:a|1|2) "
    "(?:2nd|seconds?|secs?|moment|mo|ticks?)",
    "(?:june|april|may) (?:speaking|here|on the|in the office|from|says|said)",
)
_OTHER_NUMBERS = phrases(
    "(?<!this )(?:room|floor|level|suite|desk|door|extension|ext|option|number|press|bus|aged?"
    "|flat"
    "|reference|code|area|line|ending|ending in|bay|zone|gate|block|unit|building|rated|rating"
    "|address|located)(?: (?:number|is|of|(?<=located )at|(?<=rated )at|(?<=is )at))*"
    r" \d[\d.]*(?: [a-d]\b)?(?: \d+(?= [.,?]|$))?",
    r"\d+ (?!(?:at|in|on|with|and|by|up|down|over) )(?:[a-z]+ ){1,3}"
    r"(?:road|street|avenue|lane|boulevard|drive|way|parkway|court|row|close|place|square"
    r"|terrace|crescent|parade|gardens|hill|green)(?: \d+)?",
    r"(?<=her )[4-9]\d(?:st|nd|rd|th)|111|999|1 1 1|9 9 9|[\d-]{7,}|0\d{2,4}(?: \d{3,4}){2}"
    r"|0\d{4} \d{6}|\d{5,}|\d\.\d",
    r"(?:(?<=she is )|(?<=he is )|(?<=i am )|(?<=over )|(?<=under ))[4-9]\ds?",
)
_COUNTS = phrases(
    r"(the|that|this|which|next|last|only|another|other|early|earlier|late|later|no|any|every|1st"
    r"|phone|telephone|routine|urgent|double|free|earliest|nearest|good|short|quick|long"
    r"|spare|nice|lovely|teatime|lunchtime|MODE|PART|SPAN) 1(?! oclock)",
    r"^1(?= is| has)",
    r"(?:have|got|is|had|freed|found|book|get|for|you|her|him|just|only) 1(?! oclock)",
    "1(?= of)",
)
_COUNTED = phrases(
    r"(?<!at )\d+(?= (?!(?:suit|work|sound|seem|look|perhap|thank|unles|give|mean|doe|leave|fit"
    r"|onward|ye|thi|wa|ha|plu)s\b)[a-z]{2,}s(?!\S))",
    r"(?!1 of)\d+(?= (?:left|more|of|WHO|gps?|nurses|partners|problems?|things?|issues?|slots?"
    "|appointments?|doctors?|items?"
    r"|years?|months?|tablets?|people|others?|cancellations?|places?|spaces?|stars?)(?!\S))",
)
_NUMBER = phrases(
    r"\d[\d:./-]*", r"(?:[4-9]|\d\d+)(?:st|nd|rd|th)(?! floor| in | person| time| caller)"
)


def read_times(speech: Marked, *bare_hours: re.Pattern[str]) -> None:
    """Mark each DAY, TIME, PART of a day and SPAN of time. Any number left over is a STRAY."""
    speech.reword(_NOT_ABOUT_TIME)
    mark_days_named_in_full(speech)
    speech.reword(_OTHER_NUMBERS, "number")
    mark_clocks_and_spans(speech)
    mark_other_days(speech)
    speech.reword(_COUNTED, "some")
    mark_bare_hours(speech, *bare_hours)
    speech.line = _COUNTS.sub(lambda match: match[0].removesuffix("1") + "one", speech.line)
    speech.mark_as("STRAY", _NUMBER, "a number")
