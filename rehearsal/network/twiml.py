"""Reads a TwiML document, and refuses all that Twilio would refuse or warn of.

Verbs and attributes that the network cannot act out are refused too, so none passes untried.
"""

import re
from xml.etree.ElementTree import Element, ParseError, fromstring

from rehearsal.network.errors import TwilioError
from rehearsal.network.webhooks import Response

ANY = r"(?s).*"
BOOLEAN = "true|false"
COUNT = "[0-9]{1,6}"
POSITIVE = "[1-9][0-9]{0,5}"
METHOD = "GET|POST"
URL = r"\S+"
LANGUAGE = "en-(GB|US|AU|CA|IE|IN|NZ|ZA)"
BASIC_VOICE = "man|woman|alice"
POLLY_VOICE = r"Polly\.((Amy|Emma|Brian)(-Neural)?|Arthur-Neural|Amy-Generative)"
GOOGLE_VOICE = r"Google\.en-GB-(Standard|Wavenet|Neural2)-[A-DFNO]"
SAY_LIMITS = {BASIC_VOICE: 4000, POLLY_VOICE: 3000, GOOGLE_VOICE: 5000}
SPEECH_MODEL = (
    "default|numbers_and_commands|phone_call|experimental_(conversations|utterances)"
    "|googlev2_(long|short|telephony|telephony_short)|deepgram_nova-[23]"
)
MAX_HINTS = 500
MAX_HINT_LENGTH = 100

SSML: dict[str, dict[str, str]] = {
    "break": {"strength": "none|(x-)?(weak|strong)|medium", "time": r"[0-9]{1,5}(\.[0-9]+)?m?s"},
    "emphasis": {"level": "strong|moderate|reduced"},
    "p": {},
    "s": {},
    "phoneme": {"alphabet": "ipa|x-sampa", "ph": ANY},
    "prosody": {
        "rate": "([2-9][0-9]|1[0-9][0-9]|200)%",
        "volume": r"silent|(x-)?(soft|loud)|medium|[+-][0-9.]+dB",
        "pitch": r"(x-)?(low|high)|medium|[+-][0-9.]+%",
    },
    "say-as": {
        "interpret-as": "characters|spell-out|cardinal|number|ordinal|digits|fraction|unit"
        "|date|time|address|expletive|telephone",
        "format": "[dmy]{1,3}|yyyymmdd",
    },
    "sub": {"alias": ANY},
}
ATTRIBUTES: dict[str, dict[str, str]] = {
    "Response": {},
    "Say": {"voice": "|".join(SAY_LIMITS), "language": LANGUAGE, "loop": COUNT},
    "Play": {"digits": "[0-9*#wW]+", "loop": COUNT},
    "Pause": {"length": COUNT},
    "Gather": {
        "input": "dtmf|speech|dtmf speech|speech dtmf",
        "action": URL,
        "method": METHOD,
        "timeout": COUNT,
        "speechTimeout": f"auto|{POSITIVE}",
        "speechModel": SPEECH_MODEL,
        "enhanced": BOOLEAN,
        "language": LANGUAGE,
        "hints": ANY,
        "profanityFilter": BOOLEAN,
        "actionOnEmptyResult": BOOLEAN,
        "numDigits": POSITIVE,
        "finishOnKey": "[0-9*#]?",
        "partialResultCallback": URL,
        "partialResultCallbackMethod": METHOD,
        "bargeIn": BOOLEAN,
    },
    "Redirect": {"method": METHOD},
    "Hangup": {},
    "Reject": {"reason": "rejected|busy"},
    "Dial": {
        "action": URL,
        "method": METHOD,
        "timeout": POSITIVE,
        "timeLimit": POSITIVE,
        "callerId": r"\+[0-9]+",
        "answerOnBridge": BOOLEAN,
        "ringTone": "[a-z]{2}",
        "record": "do-not-record",
    },
    "Number": {
        "statusCallback": URL,
        "statusCallbackEvent": "((initiated|ringing|answered|completed) ?)+",
    },
    **SSML,
}
CHILDREN = {
    "Response": {"Say", "Play", "Pause", "Gather", "Redirect", "Hangup", "Reject", "Dial"},
    # Play may nest only with an audio file, which the network cannot play.
    "Gather": {"Say", "Pause"},
    "Dial": {"Number"},
    **{tag: set(SSML) for tag in ("Say", "emphasis", "p", "s", "prosody")},
}
HOLD_NO_TEXT = {"Response", "Gather", "Play", "Pause", "Hangup", "Reject", "break"}


def read(response: Response) -> list[Element]:
    """The verbs in a webhook's reply."""
    if response.content_type == "text/plain" and not response.body.lstrip().startswith(b"<"):
        say = Element("Say")
        say.text = response.body.decode(errors="replace")
        return [say]
    if response.content_type not in ("text/xml", "application/xml", "text/html", "text/plain"):
        raise TwilioError(12300, "Invalid Content-Type")
    return parse(response.body)


def parse(document: bytes | str) -> list[Element]:
    try:
        root = fromstring(document)
    except (ParseError, LookupError, ValueError) as error:
        raise TwilioError(12100, f"Document parse failure: {error}") from None
    if root.tag != "Response":
        raise TwilioError(12100, "The root element must be <Response>")
    for element in root.iter():
        _check_shape(element)
        if check := VERB_CHECKS.get(element.tag):
            check(element)
    return list(root)


def words_of(element: Element) -> str:
    """The text that an element holds, with a gap wherever SSML breaks it."""
    for part in element.iter():
        if part.tag in ("break", "p", "s"):
            part.tail = " " + (part.tail or "")
    return " ".join("".join(element.itertext()).split())


def _invalid(message: str) -> TwilioError:
    return TwilioError(12200, f"Schema validation: {message}")


def _check_shape(element: Element) -> None:
    tag = element.tag
    for name, value in element.attrib.items():
        if name not in ATTRIBUTES[tag]:
            raise _invalid(f"<{tag}> has no attribute {name} that can be rehearsed")
        if not re.fullmatch(ATTRIBUTES[tag][name], value):
            raise _invalid(f"<{tag}> cannot have {name}={value!r}")
    for child in element:
        if child.tag not in CHILDREN.get(tag, ()):
            raise _invalid(f"<{child.tag}> cannot stand inside <{tag}>")
    loose_text = [element.text, *(child.tail for child in element)]
    if tag in HOLD_NO_TEXT and any(text and text.strip() for text in loose_text):
        raise _invalid(f"<{tag}> cannot hold text")


def _check_say(say: Element) -> None:
    voice = say.get("voice", "man")
    limit = next(limit for voices, limit in SAY_LIMITS.items() if re.fullmatch(voices, voice))
    text = "".join(say.itertext())
    if not text.strip() or len(text) > limit:
        raise TwilioError(13520, f"<Say> needs from 1 to {limit} characters in this voice")
    if re.fullmatch(BASIC_VOICE, voice):
        if len(say):
            raise _invalid("SSML needs a Polly or Google voice")
    elif say.get("language", "en-GB") != "en-GB":
        raise _invalid(f"{voice} speaks only en-GB")


def _check_gather(gather: Element) -> None:
    if gather.get("speechTimeout") == "auto" and "speechModel" in gather.attrib:
        raise TwilioError(13335, "speechTimeout cannot be auto when speechModel is set")
    hints = gather.get("hints", "").split(",")
    if len(hints) > MAX_HINTS or any(len(hint.strip()) > MAX_HINT_LENGTH for hint in hints):
        raise _invalid(f"at most {MAX_HINTS} hints, of {MAX_HINT_LENGTH} characters each")


def _check_play(play: Element) -> None:
    if "digits" not in play.attrib:
        raise _invalid("<Play> needs digits")


def _check_redirect(redirect: Element) -> None:
    if not words_of(redirect):
        raise _invalid("<Redirect> needs a URL")


def _check_dial(dial: Element) -> None:
    if len(dial) + bool((dial.text or "").strip()) != 1:
        raise _invalid("<Dial> needs exactly one number")


VERB_CHECKS = {
    "Say": _check_say,
    "Gather": _check_gather,
    "Play": _check_play,
    "Redirect": _check_redirect,
    "Dial": _check_dial,
}
