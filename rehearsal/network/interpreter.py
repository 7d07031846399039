"""Fetches a call's TwiML and acts it out."""

from collections.abc import Generator, Mapping
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

from rehearsal.network import audio, bridge, twiml
from rehearsal.network.errors import TwilioError
from rehearsal.network.line import Line
from rehearsal.network.listening import speaking_seconds
from rehearsal.network.scheduler import Steps
from rehearsal.network.webhooks import Target, resolve

APPLICATION_ERROR = "We are sorry, an application error has occurred. Goodbye."
# Documents that take no time would otherwise loop with the clock standing still.
MAX_INSTANT_DOCUMENTS = 20
RING_SECONDS = 60


@dataclass(frozen=True)
class Fetch:
    """The next document. With no URL it is the call's own Twiml parameter."""

    target: Target
    fields: dict[str, str] = field(default_factory=dict)
    is_fallback: bool = False


Onward = Generator[float, None, Fetch | None]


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
                yield from audio.play(line, Element("Play", digits=digits))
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
                    yield from audio.sound(
                        line, APPLICATION_ERROR, "", speaking_seconds(APPLICATION_ERROR)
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
            document = self._hosted[fetch.target.url]
            line.webhooks.note(fetch.target, line.fields() | fetch.fields, 200, document)
            return twiml.parse(document)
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
                    yield from audio.play(line, verb)
                case "Gather":
                    fields = yield from audio.gather(line, verb, self._target)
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
