"""Clock times and lengths of time. A time keeps every reading that its words allow."""

import re
from datetime import timedelta

from speech.times.days import MONTH, WEEKDAY
from speech.times.marks import Marked, phrases
from speech.times.values import AFTERNOON, MORNING, Clock, PartOfDay, clock_at

__all__ = ["MORNING", "Clock", "PartOfDay", "clock_at"]

_PARTS = {
    "morning": MORNING,
    "afternoon": AFTERNOON,
    "evening": PartOfDay(range(16, 24)),
    "night": PartOfDay(range(17, 24)),
    "am": MORNING,
    "pm": PartOfDay(range(12, 24)),
    "noon": PartOfDay(range(11, 13)),
    "midnight": PartOfDay(range(1)),
}
_HALF = r"(?: (?P<half>am|pm|noon|midnight))?"
_HOUR = r"(?P<hour>1[0-2]|0?[1-9])"
_HOUR_OF_24 = r"(?P<hour>[01]?\d|2[0-3])"
_UNIT = r"(?:minutes?|hour|days?|weeks?|months?|years?|seconds?)"
_NO_UNIT = rf"(?! (?:{_UNIT}|past)(?!\S))"
_FRACTIONS = {"quarter": 15, "half": 30}


def _clock(match: re.Match[str]) -> Clock:
    said = {name: words for name, words in match.groupdict().items() if words}
    amount = said.get("minutes", "0")
    minutes = _FRACTIONS.get(amount) or int(amount.split()[-1])
    hour = said.get("hour", "12")
    clock = clock_at(
        int(hour),
        -minutes if "to" in said else minutes,
        of_24=hour[0] == "0" and "half" not in said,
    )
    return _PARTS[said["half"]].narrow(clock) if "half" in said else clock


def _span(match: re.Match[str]) -> timedelta:
    said = {name: words for name, words in match.groupdict().items() if words}
    amounts = {
        "a": 1,
        "an": 1,
        "another": 1,
        "couple": 2,
        "half": 0.5,
        "quarter": 0.25,
        "3 quarters": 0.75,
    }
    amount = amounts.get(said["amount"]) or float(said["amount"])
    if "half" in said or "late_half" in said:
        amount += 0.5
    if "quarter" in said:
        amount += 0.25
    unit = {
        "m": timedelta(minutes=1),
        "h": timedelta(hours=1),
        "d": timedelta(1),
        "w": timedelta(7),
    }
    return amount * unit[said["unit"][0]] + timedelta(minutes=int(said.get("extra", 0)))


# Recognisers confuse "to" and "for" with digits. Each is mended only where it can be nothing else.
_MISHEARD = (
    (phrases(r"(5|10|20|25|quarter) 2 (?=(?:1[0-2]|[1-9])(?!\S))(\d+)"), r"\1 to \2"),
    (
        phrases(r"(?<!looking )(at|half|past) (?:to|too)(?=$| (?:[.,?]|on|[1-5][05])(?!\S))"),
        r"\1 2",
    ),
    (
        phrases(
            "(?<!looking )(at|half|past|(?:quarter|5|10|20|25) to) for"
            r"(?=$| (?:[.,?]|on|[1-5][05])(?!\S))"
        ),
        r"\1 4",
    ),
    (phrases("(?:to|too) (oclock|pm)"), r"2 \1"),
    (phrases("for (oclock|pm)"), r"4 \1"),
    (phrases("1/4(?= past| to)"), "quarter"),
    (phrases("1/2(?= past| an? hour| hour)"), "half"),
    (phrases(r"(quarter|half|\d+) passed(?= \d)"), r"\1 past"),
    (phrases(r"(?<!from )(5|10|20|25) too(?= \d)"), r"\1 to"),
    (phrases(r"(?<=at )(\d\d?)(?:-| h )([0-5]\d)(?<!1[0-2])"), r"\1:\2"),
    (phrases("5 and 20 (past|to)"), r"25 \1"),
    (phrases("(past|to|half) noon"), r"\1 12 noon"),
    (phrases(r"(?<=\d )([ap]) m"), r"\1m"),
    # In Telugu "five hours" and "five o'clock" are the same words.
    (phrases(r"(morning|afternoon|evening) (\d+) hour(?= after| before| until)"), r"\1 \2 oclock"),
)
_END = rf"(?: oclock)?{_HALF}"
_SPOKEN = (
    rf"(?:a )?(?P<minutes>quarter|half|[1-5]?\d)(?: minutes?)? past {_HOUR}{_END}",
    f"(?<!from )(?<!between )(?:a )?(?P<minutes>quarter|5|10|20|25) (?P<to>to) {_HOUR}"
    rf"(?! {_UNIT}\b){_END}",
    rf"(?P<minutes>[12]?\d) minutes? (?P<to>to) {_HOUR}{_END}",
    rf"(?:a )?(?P<minutes>quarter) (?:after|(?P<to>until|before)) {_HOUR}{_END}",
    rf"(?P<minutes>half) {_HOUR}(?! {_UNIT}\b){_END}",
    rf"{_HOUR} and a (?P<minutes>half) oclock",
    rf"{_HOUR} oclock (?P<minutes>[1-5]?\d) minutes(?= at\b)",
    rf"{_HOUR_OF_24}[:.](?P<minutes>[0-5]\d)(?: hour)?{_END}",
    # "Thursday the 11 10" is as likely a date and an hour as ten past eleven.
    rf"(?!(?<=day the )\d+ 1[0-2]\b|(?<=the )(?:1[3-9]|2\d) ){_HOUR_OF_24} "
    rf"(?P<minutes>[1-5]\d|(?:oh|o|0) [1-9]|0\d){_NO_UNIT}(?! to \d){_END}",
    rf"{_HOUR_OF_24} hundred(?: hour)?",
    rf"{_HOUR_OF_24} oclock{_HALF}",
    rf"{_HOUR_OF_24}(?P<minutes>[0-5][05])(?! {_UNIT}\b){_END}",
    rf"{_HOUR_OF_24} (?P<half>am(?! i\b)|pm|noon|midnight)",
    r"(?P<half>noon|midnight)",
)
_CLOCKS = tuple(phrases(pattern) for pattern in _SPOKEN)
_DATE_THEN_CLOCK = phrases(
    rf"({WEEKDAY} the|{WEEKDAY}(?= \d+ {MONTH})) (\d\d?)(?= \d\d? [1-5]\d\b| {MONTH})"
)
_SPAN = phrases(
    r"(?:an? (?=couple|quarter|half))?"
    r"(?P<amount>3 quarters|couple|half|quarter|an?(?! minute)|another(?= hour)|\d{1,3}(?:\.5)?)"
    "(?: of)?(?: an?)?"
    r"(?P<half> and a half)? (?:more )?(?P<unit>minutes?|hour|days?|weeks?)"
    "(?:(?P<late_half> and a half)|(?<=hour)(?P<quarter> and a quarter)"
    r"|(?<=hour) (?:and )?(?P<extra>[1-5]?\d)(?: minutes|(?<=and \d\d)))?(?:(?: is)? time)?"
)
_PART = phrases("(morning|afternoon|evening|night)s?")
_NOT_COUNTED = r"(?! (?:of|more|other|left|point|hundred|to \d+|\d+)(?!\S))"
_ENDS_A_TIME = (
    "(?=$| (?:[.,?]|DAY|PART|on|in|or|and|if|then|please|with|like|sorry|no|i|actually|rather|is"
    r"|would|will|ish|sharp|suits?)(?!\S))"
)
_BARE = r"(?P<hour>1\d|[1-9])"
_BARE_HOURS = (
    phrases(
        "(?P<keep>(?:at|after|before|until|gone|turned|by|from|between|than|(?<=is )past) "
        f"(?:about |around )?){_BARE}{_NOT_COUNTED}"
    ),
    phrases(rf"{_BARE}(?= (?:in the PART|DAY PART|ish|sharp|on the dot))"),
    # "I've got two on Friday" counts appointments, and "one" is seldom a time.
    phrases(r"(?P<hour>[89]|1[0-2])(?=(?: ,)? (?:on )?(?:the )?DAY)"),
    phrases(
        r"(?P<keep>(?:about|around|say|do|offer|make it|make that|try|mean|meant|sorry|rather|no"
        r"|not|how is|DAY|PART|TIME)(?: ,)? )"
        rf"(?P<hour>1[0-2]|[2-9]){_ENDS_A_TIME}"
    ),
    phrases(rf"(?P<keep>(?:DAY|here|in|down) for |DAY \. )(?P<hour>1[0-2]|[3-9]){_ENDS_A_TIME}"),
    phrases(r"(?:^|(?<=[,.] )|(?<=is ))(?<!there is )(?P<hour>[2-6])(?= on (?:the )?DAY)"),
    phrases(
        "(?P<keep>(?<=[,.?] )|(?:it is|that is|time is|that to|bang on|oops|whoops) )"
        "(?P<hour>1[0-2]|[2-9])"
        r"(?=$| (?:[,.?]|actually|then|on the dot)(?!\S))"
    ),
    phrases(r"(?P<keep>(?:give|offer) (?:her|him|you) )(?P<hour>[2-6])(?= on (?:the )?DAY)"),
    phrases(
        r"(?P<keep>(?:is|would|does|will) )(?P<hour>1[0-2]|[2-9])"
        r"(?= (?:any|be|do|suit|work|okay|alright)\b)"
    ),
    phrases(rf"{_HOUR}(?= (?:or|and) TIME)"),
    phrases(rf"(?P<keep>TIME (?:, )?(?:or|and) )(?P<hour>1[0-2]|[2-9]){_ENDS_A_TIME}"),
)


def mark_clocks_and_spans(speech: Marked) -> None:
    for pattern, words in _MISHEARD:
        speech.reword(pattern, words)
    speech.reword(_DATE_THEN_CLOCK, r"\1 \2th")
    for pattern in _CLOCKS:
        speech.mark("TIME", pattern, _clock)
    speech.mark("SPAN", _SPAN, _span)
    speech.mark("PART", _PART, lambda match: _PARTS[match[1]])


def mark_bare_hours(speech: Marked, *also: re.Pattern[str]) -> None:
    """A number alone is an hour only where its neighbours say so."""
    for pattern in (*_BARE_HOURS, *also):
        speech.mark("TIME", pattern, _clock)
