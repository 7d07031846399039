"""The verbs that the party hears and talks over: Say, Play, Pause and Gather."""

from collections.abc import Callable, Generator
from xml.etree.ElementTree import Element

from rehearsal.network.line import Line
from rehearsal.network.listening import Ear, playing_seconds, without_pauses
from rehearsal.network.party import ASK_AGAIN_SECONDS, HangUp, Keys, Reply, Speech
from rehearsal.network.records import Speaker
from rehearsal.network.scheduler import Steps
from rehearsal.network.twiml import words_of
from rehearsal.network.webhooks import Target

# What loop="0" comes to.
MAX_LOOPS = 1000

Played = Generator[float, None, Speech | Keys | None]
Gathered = Generator[float, None, dict[str, str]]
# Given a URL as the document has it, and a method.
Locate = Callable[[str, str | None], Target]


def play(line: Line, verb: Element, ear: Ear | None = None) -> Played:
    """Gives what cut it short. Only the `ear` of a Gather around it lets anything do that."""
    if verb.tag == "Pause":
        yield int(verb.get("length", "1"))
        return None
    text, seconds = words_of(verb), playing_seconds(verb)
    for _ in range(int(verb.get("loop", "1")) or MAX_LOOPS):
        if cut_by := (yield from sound(line, text, verb.get("digits", ""), seconds, ear)):
            return cut_by
    return None


def sound(line: Line, text: str, digits: str, seconds: float, ear: Ear | None = None) -> Played:
    utterance = line.note(Speaker.AGENT, text, digits)
    if not line.party.hear(line.call, text, digits):
        yield seconds / 2
        yield from _hang_up(line)
    if (over := line.party.talk_over(line.call, text)) and over.after < seconds:
        yield over.after
        if ear and ear.takes(over.reply):
            return over.reply
        if isinstance(over.reply, Keys):
            line.note(Speaker.PARTY, digits=over.reply.digits)
        else:
            line.note(Speaker.PARTY, without_pauses(over.reply.text))
            if over.reply.hang_up:
                yield from _hang_up(line)
        seconds -= over.after
    yield seconds
    utterance.complete = True
    return None


def gather(line: Line, verb: Element, locate: Locate) -> Gathered:
    """Gives the fields that carry the input, which are none if there was none."""
    ear = Ear(verb)
    reply: Reply | None = None
    for prompt in verb:
        if reply := (yield from play(line, prompt, ear)):
            break
    while reply is None and (reply := line.party.reply(line.call)) is None:
        yield ASK_AGAIN_SECONDS
    fields = {}
    if isinstance(reply, Speech):
        fields = yield from _take_speech(line, verb, ear, reply, locate)
    elif isinstance(reply, Keys):
        utterance = line.note(Speaker.PARTY, digits=reply.digits)
        digits, seconds = ear.keys(reply.digits)
        yield seconds
        if digits:
            utterance.complete = True
            fields = {"Digits": digits}
    elif isinstance(reply, HangUp):
        yield from _hang_up(line)
    else:
        yield ear.timeout
    if fields:
        line.party_answered()
    return fields


def _take_speech(line: Line, verb: Element, ear: Ear, speech: Speech, locate: Locate) -> Gathered:
    heard = ear.speech(speech.text)
    utterance = line.note(Speaker.PARTY, heard.text) if heard.text else None
    if heard.missed:
        line.note(Speaker.PARTY, heard.missed)
    for number, (seconds, so_far) in enumerate(heard.partials):
        yield seconds
        if url := verb.get("partialResultCallback"):
            partial = {
                "UnstableSpeechResult": ear.transcribe(so_far),
                "StableSpeechResult": "",
                "SequenceNumber": str(number),
            }
            target = locate(url, verb.get("partialResultCallbackMethod"))
            line.outbox.post(target, line.fields() | partial)
    if speech.hang_up:
        yield from _hang_up(line)
    yield heard.closing_seconds
    if not utterance:
        return {}
    utterance.complete = True
    return {
        "SpeechResult": ear.transcribe(heard.text),
        "Confidence": "0.9",
        "Language": verb.get("language", "en-US"),
    }


def _hang_up(line: Line) -> Steps:
    line.party_hangs_up()
    # Ending the call cancels these steps, so nothing after this runs.
    yield 0
