"""A call as a conversation, with the words that fired marked."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.utils.safestring import SafeString

from board.own_words import Span, marked
from board.reasons import MENTIONS, FlagNames
from calls.models import Call, QueuedWork, Turn
from calls.transcript import in_order
from checkin.models import CheckIn, Flag

_DOUBT = "Doubt (words that may be alarming, so HoldFor asked whether help was needed at once)"
_MENTION = "Mention (the list matched these words, but the call went on): {}"


@dataclass(frozen=True)
class Marking:
    call_id: str
    turn: int
    span: Span
    label: str
    is_urgent: bool = False


@dataclass
class Said:
    turn: Turn
    words: SafeString
    labels: list[str]
    is_urgent: bool


@dataclass(frozen=True)
class Conversation:
    call: Call
    said: list[Said]


def markings_of(checkin: CheckIn, flags: list[Flag], names: FlagNames) -> list[Marking]:
    markings = [
        Marking(
            str(flag.call_id),
            flag.turn,
            (flag.start, flag.end),
            names.of(flag),
            is_urgent=flag.urgency == Flag.Urgency.NOW,
        )
        for flag in flags
    ]
    labelled = [(doubt, _DOUBT) for doubt in checkin.doubts] + [
        (mention, _MENTION.format(MENTIONS[mention["kind"]])) for mention in checkin.mentions
    ]
    markings += [
        Marking(mark["call"], mark["turn"], (mark["start"], mark["end"]), label)
        for mark, label in labelled
    ]
    return markings


def conversations(work: QueuedWork, markings: Iterable[Marking] = ()) -> list[Conversation]:
    calls = work.calls.exclude(dialled_at=None).order_by("planned_at")
    return [conversation(call, markings) for call in calls.prefetch_related("turns")]


def conversation(call: Call, markings: Iterable[Marking] = ()) -> Conversation:
    by_turn: dict[int, list[Marking]] = {}
    for marking in markings:
        if marking.call_id == str(call.id):
            by_turn.setdefault(marking.turn, []).append(marking)
    said: list[Said] = []
    for turn in in_order(call):
        here = by_turn.get(turn.index, [])
        if said and not here and _is_silence(turn) and _is_silence(said[-1].turn):
            continue  # a long hold is one silence
        words = marked(turn.text, [marking.span for marking in here])
        labels = list(dict.fromkeys(marking.label for marking in here))
        said.append(Said(turn, words, labels, any(marking.is_urgent for marking in here)))
    return Conversation(call, said)


def _is_silence(turn: Turn) -> bool:
    return not (turn.text or turn.digits or turn.note)
