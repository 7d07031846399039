"""How much of a Step was heard. Twilio does not say, so it is worked out from the time taken.

Each estimate allows for the quickest speech, so a line may be neither surely heard nor surely cut.
"""

from collections.abc import Iterable
from itertools import accumulate

from calls.dialogue import Heard, Line, Listen, Step

# Of the voice's own pace, in percent.
USUAL_RATE, SLOW_RATE = 90, 75
# Seconds for a word, at the quickest.
VOICE_WORD, THEIR_WORD = 0.35, 0.25
# At twice the pace of speech, the line must have been skipped.
SKIPPED_WORD = 0.2


def rate_of(step: Step) -> int:
    return SLOW_RATE if step.slow else USUAL_RATE


def lines_heard(step: Step, reply: Heard, seconds: float) -> int:
    """How many of the first lines surely played to their end, if `reply` came after `seconds`."""
    listen, length = step.then, max(_seconds_to_line_ends(step), default=0)
    if isinstance(listen, Listen) and reply.silent and seconds >= length + listen.wait:
        return len(step.lines)
    unbroken = step.lines[: step.uninterruptible_lines]
    return len(unbroken) if seconds >= SKIPPED_WORD * _words(unbroken) else 0


def lines_cut(step: Step, reply: Heard, seconds: float) -> int:
    """How many of the last lines surely did not, since the reply began before they could have."""
    if not isinstance(listen := step.then, Listen):
        return 0
    replying = 0 if reply.digits else THEIR_WORD * len(reply.text.split()) + listen.pause
    began = seconds - replying
    if began < 0:  # sooner than any reply can come, so two servers' clocks disagree
        return 0
    return sum(
        ending > began for ending in _seconds_to_line_ends(step)[step.uninterruptible_lines :]
    )


def _seconds_to_line_ends(step: Step) -> list[float]:
    a_word = VOICE_WORD * 100 / rate_of(step)
    return list(accumulate(a_word * _words([line]) for line in step.lines))


def _words(lines: Iterable[Line]) -> int:
    return sum(len(line.text.split()) for line in lines)
