"""How long speech takes, and how much of a reply one Gather takes in."""

import re
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from rehearsal.network.party import Keys, Speech
from rehearsal.network.twiml import words_of

SECONDS_A_WORD = 0.4
SECONDS_A_KEY = 0.5
MAX_SPEECH_SECONDS = 60
WORDS_A_PARTIAL = 12
# With speechTimeout=auto the first pause that can be told from a breath ends the speech.
AUTO_PAUSE_SECONDS = 0.3

PAUSE = re.compile(r"<pause ([0-9]{1,5}(?:\.[0-9]+)?)>")
PROFANITY = re.compile(r"\b(?:bastard|bloody|bollocks|bugger|fuck|piss|shit)\w*", re.IGNORECASE)


def speaking_seconds(text: str) -> float:
    return len(text.split()) * SECONDS_A_WORD


def playing_seconds(verb: Element) -> float:
    """The length of one pass through a Say or a Play."""
    if verb.tag == "Play":
        return sum(1 if key == "W" else SECONDS_A_KEY for key in verb.attrib["digits"])
    breaks = (pause.get("time", "0s") for pause in verb.iter("break"))
    rate = next((each.attrib["rate"] for each in verb.iterfind("prosody[@rate]")), "100%")
    return speaking_seconds(words_of(verb)) * 100 / int(rate[:-1]) + sum(
        float(time[:-2]) / 1000 if time.endswith("ms") else float(time[:-1]) for time in breaks
    )


def without_pauses(text: str) -> str:
    return " ".join(PAUSE.sub(" ", text).split())


@dataclass(frozen=True)
class Heard:
    # The speech so far at each partial result, with the seconds since the one before.
    partials: list[tuple[float, str]]
    # What was said after the Gather had stopped listening.
    missed: str
    # From the last word taken in until the Gather closes.
    closing_seconds: float

    @property
    def text(self) -> str:
        return self.partials[-1][1] if self.partials else ""


class Ear:
    """A Gather's attributes, with Twilio's defaults."""

    def __init__(self, gather: Element) -> None:
        self._gather = gather
        self._inputs = gather.get("input", "dtmf").split()
        self.timeout = int(gather.get("timeout", "5"))
        pause = gather.get("speechTimeout", str(self.timeout))
        self._ending_pause = AUTO_PAUSE_SECONDS if pause == "auto" else int(pause)

    def takes(self, reply: Speech | Keys) -> bool:
        return ("dtmf" if isinstance(reply, Keys) else "speech") in self._inputs

    def speech(self, text: str) -> Heard:
        words = _timed_words(text)
        taken = self._words_taken(words) if "speech" in self._inputs else 0
        partials: list[tuple[float, str]] = []
        seconds = 0.0
        for count, (pause, _) in enumerate(words[:taken], start=1):
            seconds += pause + SECONDS_A_WORD
            if count == taken or words[count][0] or count % WORDS_A_PARTIAL == 0:
                partials.append((seconds, " ".join(word for _, word in words[:count])))
                seconds = 0
        closing: float = self.timeout
        if taken:
            spent = sum(seconds for seconds, _ in partials) - words[0][0]
            closing = max(0, min(self._ending_pause, MAX_SPEECH_SECONDS - spent))
        return Heard(partials, " ".join(word for _, word in words[taken:]), closing)

    def keys(self, pressed: str) -> tuple[str, float]:
        """The digits that are submitted, and the seconds until they are."""
        if "dtmf" not in self._inputs:
            return "", self.timeout
        wanted = int(self._gather.get("numDigits", "0"))
        for count, key in enumerate(pressed, start=1):
            if key == self._gather.get("finishOnKey", "#"):
                return pressed[: count - 1], count * SECONDS_A_KEY
            if count == wanted:
                return pressed[:count], count * SECONDS_A_KEY
        return pressed, len(pressed) * SECONDS_A_KEY + self.timeout

    def transcribe(self, text: str) -> str:
        if self._gather.get("profanityFilter") == "false":
            return text
        return PROFANITY.sub(lambda word: word[0][0].ljust(len(word[0]), "*"), text)

    def _words_taken(self, words: list[tuple[float, str]]) -> int:
        spent = 0.0
        for index, (pause, _) in enumerate(words):
            too_long = self._ending_pause if index else self.timeout
            spent += SECONDS_A_WORD + (pause if index else 0)
            if (pause and pause >= too_long) or round(spent, 3) > MAX_SPEECH_SECONDS:
                return index
        return len(words)


def _timed_words(text: str) -> list[tuple[float, str]]:
    """Each word, with the pause before it."""
    words = []
    pause = 0.0
    for index, piece in enumerate(PAUSE.split(text)):
        if index % 2:
            pause += float(piece)
            continue
        for word in piece.split():
            words.append((pause, word))
            pause = 0
    return words
