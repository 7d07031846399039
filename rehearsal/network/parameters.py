"""The parameters that each REST request takes, and the values that Twilio refuses."""

import re
from collections.abc import Callable, Iterable, Mapping

from rehearsal.network.errors import TwilioError
from rehearsal.network.line import MAX_CALL_SECONDS
from rehearsal.network.records import FINAL_STATUSES, LIVE_STATUSES
from rehearsal.network.webhooks import is_url

Rule = Callable[[str], object]
Form = list[tuple[str, str]]

E164 = r"\+[1-9][0-9]{6,14}"
DRAMA_NUMBER = r"\+44(7700900|1632960|2079460|(11[3-8]|1[2-6]1)4960)[0-9]{3}"


def matching(pattern: str) -> Rule:
    return re.compile(pattern, re.DOTALL).fullmatch


def one_of(*values: str) -> Rule:
    return lambda value: value in values


def between(least: int, most: int) -> Rule:
    return lambda value: re.fullmatch("[0-9]{1,9}", value) and least <= int(value) <= most


def each(rule: Rule, names: str) -> dict[str, Rule]:
    return dict.fromkeys(names.split(), rule)


TEXT = matching(".*")
METHOD = one_of("GET", "POST")
BOOLEAN = matching("(?i)true|false")
DAY = matching(r"[0-9]{4}-[0-9]{2}-[0-9]{2}(T[0-9:]{8}Z)?")

STEERING = {
    "Url": is_url,
    **each(lambda url: not url or is_url(url), "FallbackUrl StatusCallback"),
    **each(METHOD, "Method FallbackMethod StatusCallbackMethod"),
    "Twiml": matching(".{1,4000}"),
    "TimeLimit": between(1, MAX_CALL_SECONDS),
}
CREATE_CALL = {
    **STEERING,
    **each(matching(E164), "To From"),
    "StatusCallbackEvent": one_of("initiated", "ringing", "answered", "completed"),
    "Timeout": between(1, 600),
    "SendDigits": matching("[0-9A-D*#wW]{1,32}"),
    "MachineDetection": one_of("Enable", "DetectMessageEnd"),
    "AsyncAmd": BOOLEAN,
    "AsyncAmdStatusCallback": is_url,
    "AsyncAmdStatusCallbackMethod": METHOD,
    # The rest are checked and kept on the call, but change nothing about it.
    "MachineDetectionTimeout": between(3, 59),
    "MachineDetectionSpeechThreshold": between(1000, 6000),
    "MachineDetectionSpeechEndThreshold": between(500, 5000),
    "MachineDetectionSilenceTimeout": between(2000, 10000),
    "Record": BOOLEAN,
    "RecordingChannels": one_of("mono", "dual"),
    "RecordingTrack": one_of("inbound", "outbound", "both"),
    "RecordingStatusCallbackMethod": METHOD,
    "Trim": one_of("trim-silence", "do-not-trim"),
    "Byoc": matching("BY[0-9a-fA-F]{32}"),
    "ApplicationSid": matching("AP[0-9a-fA-F]{32}"),
    **each(is_url, "RecordingStatusCallback ClientNotificationUrl"),
    **each(TEXT, "RecordingStatusCallbackEvent CallerId CallReason CallToken"),
    **each(TEXT, "SipAuthUsername SipAuthPassword"),
}
UPDATE_CALL = {**STEERING, "Status": one_of("canceled", "completed")}
PAGING = {"PageSize": between(1, 1000), "Page": between(0, 10**9), "PageToken": TEXT}
LIST_CALLS = {
    **PAGING,
    **each(TEXT, "To From"),
    "ParentCallSid": matching("CA[0-9a-fA-F]{32}"),
    "Status": one_of(*LIVE_STATUSES, *FINAL_STATUSES),
    **each(DAY, "StartTime StartTime< StartTime> EndTime EndTime< EndTime>"),
}
LIST_NOTIFICATIONS = {**PAGING, "Log": one_of("0", "1")}
CREATE_MESSAGE = {
    "To": matching(E164),
    "From": matching(f"{E164}|(?=.*[A-Za-z])[A-Za-z0-9 ]{{1,11}}"),
    "Body": matching(".{1,1600}"),
    "StatusCallback": is_url,
    "ValidityPeriod": between(1, 36000),
}

CODE_IF_INVALID = {
    "To": 21211,
    "From": 21212,
    "Url": 21205,
    "StatusCallback": 21609,
    "StatusCallbackEvent": 21626,
    "Body": 21617,
}
INVALID_PARAMETER = 20001


def check(form: Iterable[tuple[str, str]], rules: Mapping[str, Rule]) -> dict[str, str]:
    """An unknown name is refused, where Twilio would ignore it and hide the slip."""
    for name, value in form:
        if name not in rules:
            raise TwilioError(INVALID_PARAMETER, f"Unknown parameter {name}")
        if not rules[name](value):
            raise TwilioError(CODE_IF_INVALID.get(name, INVALID_PARAMETER), f"Invalid {name}")
    return dict(form)


def require(given: Mapping[str, str], **codes: int) -> None:
    for name, code in codes.items():
        if name not in given:
            raise TwilioError(code, f"{name} is required")
