"""What a call would do on hearing some words, said in words and never as a score."""

from dataclasses import dataclass

from board.checkins.readers import Verdicts, in_words
from checkin.dialogue.safety_line import CALM, SELF_HARM, URGENT
from checkin.dry_run import Effect, Result, Said, try_words
from references.red_flags import RedFlagList

EFFECTS: dict[int, str] = {
    Effect.STOP: "Stops the call",
    Effect.DOUBT: "Asks if help is needed",
    Effect.MENTION: "Goes on, words marked",
    Effect.NOTHING: "Goes on",
}
_COLOURS: dict[int, str] = {Effect.STOP: "red", Effect.DOUBT: "yellow", Effect.MENTION: "blue"}
_SAFETY_LINES = {
    URGENT: "the Safety Line for a red flag",
    SELF_HARM: "the Safety Line for self-harm, which names Samaritans",
    CALM: "the calm Safety Line, which says that the surgery will ring",
}
_QUIET_LINES = {"condolence": "a kind line", "neutral": "a line that gives nothing away"}
_GOING_ON: dict[int, str] = {
    Effect.DOUBT: "This is a Doubt. The call asks “Does this need help straight away?” and stops "
    "on anything but a clear “no”.",
    Effect.MENTION: "This is a Mention. The call goes on, and staff read the marked words that "
    "day.",
    Effect.NOTHING: "Nothing stops the call.",
}


@dataclass(frozen=True)
class Shown:
    heard: str
    result: Result
    red_flags: RedFlagList

    @classmethod
    def of(cls, red_flags: RedFlagList, said: Said) -> "Shown":
        return cls(said.text, try_words(red_flags, said), red_flags)

    @property
    def effect(self) -> str:
        return EFFECTS[self.result.effect]

    @property
    def colour(self) -> str:
        return _COLOURS.get(self.result.effect, "")

    @property
    def parts(self) -> tuple[str, str, str]:
        """Before the words that decide it, those words, and after."""
        start, end = self.result.start, self.result.end
        return self.heard[:start], self.heard[start:end], self.heard[end:]

    @property
    def verdicts(self) -> Verdicts:
        return in_words(self.result.readers, self.heard, self.red_flags.titles)

    @property
    def how_it_stops(self) -> str:
        """In brief, where it is not the usual Safety Line and an alert at once."""
        line = self.result.line
        if line in _QUIET_LINES:
            return "no Safety Line, no alert"
        wording = {SELF_HARM: "Safety Line for self-harm", CALM: "calm Safety Line"}.get(line)
        later = line and not self.result.alerts_at_once and "no alert at once"
        return ", ".join(each for each in (wording, later) if each)

    @property
    def what_happens(self) -> str:
        result = self.result
        if result.line in _QUIET_LINES:
            return f"The call ends with {_QUIET_LINES[result.line]}. It is flagged, with no alert."
        if result.effect == Effect.STOP:
            alert = (
                "The duty contact is alerted at once."
                if result.alerts_at_once
                else "It is flagged, and the duty contact is alerted if nobody has rung within "
                "two hours, or by an hour before closing."
            )
            return f"The call stops with {_SAFETY_LINES[result.line]}. {alert}"
        unread = " After a “no”, the duty contact is alerted if nobody reads it within an hour."
        return _GOING_ON[result.effect] + (unread if result.alerts_if_unread else "")
