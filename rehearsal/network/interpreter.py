"""Fetches a call's TwiML and acts it out."""

from collections.abc import Generator, Mapping
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

from rehearsal.network import bridge, twiml
from rehearsal.network.errors import TwilioError
from rehearsal.network.line import Line
from rehearsal.network.listening import Ear, playing_seconds, speaking_seconds
from rehearsal.network.party import ASK_AGAIN_SECONDS, HangUp, Keys, Speech
from rehearsal.network.records import Speaker
from rehearsal.network.scheduler import Steps
from rehearsal.network.webhooks import Target, resolve

APPLICATION_ERROR = "We are sorry, an application error has occurred. Goodbye."
# Documents that take no time would otherwise loop with the clock standing still.
MAX_INSTANT_DOCUMENTS = 20
# What loop="0" comes to.
MAX_LOOPS = 1000
RING_SECONDS = 60


@dataclass(frozen=True)
class Fetch:
    """The next document. With no URL it is the call's own Twiml parameter."""

    target: Target
    fields: dict[str, str] = field(default_factory=dict)
    is_fallback: bool = False


Onward = Generator[float, None, Fetch | None]
Gathered = Generator[float, None, dict[str, str]]


class Interpreter:
    def __init__(self, line: Line, open_leg: bridge.OpenLeg, hosted: Mapping[str, str]) -> None:
        self._line = line
        self._open_leg = open_leg
        self._hosted = hosted
        self._document_url = ""
        self._instant_documents = 0

    def dial_out(self) -> Steps:
        line = self._line
        pickup = yield from line.ring(int(line.call.parameters.get("Timeout", RING_SECONDS)))
        if pickup:
            if digits := line.call.parameters.get("SendDigits"):
                yield from self._play(Element("Play", digits=digits))
            yield from line.detect_machine(pickup)
            yield from self.follow()

    def follow(self) -> Steps:
        """Run from the call's Url or Twiml until there are no verbs left."""
        for seconds in self._documents():
            if seconds:
                self._instant_documents = 0
            yield seconds
        self._line.drop()

    def _documents(self) -> Steps:
        line = self._line
        fetch: Fetch | None = Fetch(line.target("Url", "Method") or Target(""))
        while fetch:
            try:
                verbs = self._fetch(fetch)
                # The call may have ended or been redirected while the application was thinking.
                yield 0
                fetch = yield from self._run(verbs)
            except TwilioError as error:
                assert fetch
                line.outbox.record(error, fetch.target)
                yield 0
                fetch = self._fallback(fetch, error)
                if not fetch and line.answer():
                    yield from self._sound(
                        APPLICATION_ERROR, "", speaking_seconds(APPLICATION_ERROR)
                    )

    def _fetch(self, fetch: Fetch) -> list[Element]:
        line = self._line
        line.next_action = None
        self._instant_documents += 1
        # The fallback gets its turn after the document that went over the limit, and no more.
        if self._instant_documents > MAX_INSTANT_DOCUMENTS + (2 if fetch.is_fallback else 0):
            raise TwilioError(11215, "Too many redirects with nothing said or heard")
        if not fetch.target.url:
            return twiml.parse(line.call.parameters["Twiml"])
        if fetch.target.url in self._hosted:
            return twiml.parse(self._hosted[fetch.target.url])
        response = line.webhooks.send(fetch.target, line.fields() | fetch.fields)
        self._document_url = response.url
        return twiml.read(response)

    def _fallback(self, failed: Fetch, error: TwilioError) -> Fetch | None:
        target = self._line.target("FallbackUrl", "FallbackMethod")
        if not target or failed.is_fallback:
            return None
        fields = {"ErrorCode": str(error.code), "ErrorUrl": failed.target.url}
        return Fetch(target, fields, is_fallback=True)

    def _run(self, verbs: list[Element]) -> Onward:
        line = self._line
        if verbs and verbs[0].tag == "Reject" and not line.call.answered_at:
            line.end("busy" if verbs[0].get("reason") == "busy" else "no-answer")
        if not line.answer():
            return None
        for verb, action in zip(verbs, self._next_actions(verbs), strict=True):
            line.next_action = action
            fields: dict[str, str] | None = None
            match verb.tag:
                case "Say" | "Play" | "Pause":
                    yield from self._play(verb)
                case "Gather":
                    fields = yield from self._gather(verb)
                    if not fields and verb.get("actionOnEmptyResult") != "true":
                        fields = None
                case "Dial":
                    outcome = yield from bridge.dial(line, verb, self._open_leg)
                    fields = outcome if "action" in verb.attrib else None
                case "Redirect":
                    fields = {}
                case _:
                    return None
            if line.call.ended_at:
                return None
            if action and fields is not None:
                return Fetch(action, fields)
        return None

    def _next_actions(self, verbs: list[Element]) -> list[Target | None]:
        """For each verb, the first URL that it or a later one would request."""
        actions: list[Target | None] = []
        action = None
        for verb in reversed(verbs):
            if verb.tag in ("Hangup", "Reject"):
                action = None
            elif verb.tag in ("Gather", "Redirect") or "action" in verb.attrib:
                url = twiml.words_of(verb) if verb.tag == "Redirect" else verb.get("action", "")
                action = self._target(url, verb.get("method"))
            actions.append(action)
        return actions[::-1]

    def _target(self, url: str, method: str | None) -> Target:
        resolved = resolve(self._document_url, url)
        if not resolved:
            raise TwilioError(11100, "Inline TwiML has no URL of its own to return to")
        return Target(resolved, method or "POST")

    def _play(self, verb: Element) -> Steps:
        if verb.tag == "Pause":
            yield int(verb.get("length", "1"))
            return
        text, seconds = twiml.words_of(verb), playing_seconds(verb)
        for _ in range(int(verb.get("loop", "1")) or MAX_LOOPS):
            yield from self._sound(text, verb.get("digits", ""), seconds)

    def _sound(self, text: str, digits: str, seconds: float) -> Steps:
        line = self._line
        utterance = line.note(Speaker.AGENT, text, digits)
        if line.party.hear(line.call, text, digits):
            yield seconds
            utterance.complete = True
        else:
            yield seconds / 2
            yield from self._hang_up()

    def _hang_up(self) -> Steps:
        self._line.party_hangs_up()
        # Ending the call cancels these steps, so nothing after this runs.
        yield 0

    def _gather(self, verb: Element) -> Gathered:
        """Gives the fields that carry the input, which are none if there was none."""
        line, ear = self._line, Ear(verb)
        for prompt in verb:
            yield from self._play(prompt)
        while (reply := line.party.reply(line.call)) is None:
            yield ASK_AGAIN_SECONDS
        fields = {}
        if isinstance(reply, Speech):
            fields = yield from self._take_speech(verb, ear, reply)
        elif isinstance(reply, Keys):
            utterance = line.note(Speaker.PARTY, digits=reply.digits)
            digits, seconds = ear.keys(reply.digits)
            yield seconds
            if digits:
                utterance.complete = True
                fields = {"Digits": digits}
        elif isinstance(reply, HangUp):
            yield from self._hang_up()
        else:
            yield ear.timeout
        if fields:
            line.party_answered()
        return fields

    def _take_speech(self, verb: Element, ear: Ear, speech: Speech) -> Gathered:
        line, heard = self._line, ear.speech(speech.text)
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
                target = self._target(url, verb.get("partialResultCallbackMethod"))
                line.outbox.post(target, line.fields() | partial)
        if speech.hang_up:
            yield from self._hang_up()
        yield heard.closing_seconds
        if not utterance:
            return {}
        utterance.complete = True
        return {
            "SpeechResult": ear.transcribe(heard.text),
            "Confidence": "0.9",
            "Language": verb.get("language", "en-US"),
        }
