"""The Dial verb: a second leg is rung, and the two parties talk to each other."""

from collections.abc import Callable, Generator
from xml.etree.ElementTree import Element

from rehearsal.network.errors import TwilioError
from rehearsal.network.line import Line
from rehearsal.network.listening import SECONDS_A_KEY, speaking_seconds, without_pauses
from rehearsal.network.party import ASK_AGAIN_SECONDS, HangUp, Keys, Silence, Speech
from rehearsal.network.records import Speaker
from rehearsal.network.scheduler import Steps
from rehearsal.network.twiml import words_of

# Given the first leg, whom to ring and the number to show.
OpenLeg = Callable[[Line, str, str], Line]


def dial(line: Line, verb: Element, open_leg: OpenLeg) -> Generator[float, None, dict[str, str]]:
    """Gives the fields for the Dial's action."""
    caller_id = verb.get("callerId", line.call.from_)
    if not caller_id.startswith("+"):  # as when the caller has withheld it
        raise TwilioError(13214, "Dial: Invalid callerId value")
    leg = line.leg = open_leg(line, words_of(verb), caller_id)
    for number in verb.iterfind("Number[@statusCallback]"):
        leg.call.parameters["StatusCallback"] = number.attrib["statusCallback"]
        leg.call.events = tuple(number.get("statusCallbackEvent", "completed").split())
    if "timeLimit" in verb.attrib:
        leg.call.parameters["TimeLimit"] = verb.attrib["timeLimit"]
    if (yield from leg.ring(int(verb.get("timeout", "30")))):
        yield from _talk(line, leg)
        leg.drop()
    return {
        "DialCallSid": leg.call.sid,
        "DialCallStatus": leg.call.status,
        "DialCallDuration": str(leg.call.duration or 0),
    }


def _talk(line: Line, leg: Line) -> Steps:
    """They take turns until one hangs up or both fall silent."""
    speaker, listener = leg, line
    silences = 0
    while silences < 2 and not (leg.call.ended_at or line.call.ended_at):
        reply = speaker.party.reply(speaker.call)
        silences = silences + 1 if isinstance(reply, Silence) else 0
        if isinstance(reply, Speech | Keys):
            text = without_pauses(reply.text) if isinstance(reply, Speech) else ""
            digits = reply.digits if isinstance(reply, Keys) else ""
            speaker.note(Speaker.PARTY, text, digits, complete=True)
            if not listener.party.hear(listener.call, text, digits):
                listener.party_hangs_up()
            yield speaking_seconds(text) + len(digits) * SECONDS_A_KEY
        if isinstance(reply, HangUp) or (isinstance(reply, Speech) and reply.hang_up):
            speaker.party_hangs_up()
        yield ASK_AGAIN_SECONDS
        speaker, listener = listener, speaker
