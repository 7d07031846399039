"""A call as a conversation, with the words that fired marked."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from calls.models import Call, Turn
from calls.transcript import in_order

Span = tuple[int, int]
Piece = tuple[str, bool]  # some words, and whether they are marked


@dataclass(frozen=True)
class Marking:
    call_id: str
    turn: int
    span: Span
    label: str


@dataclass
class Said:
    turn: Turn
    pieces: list[Piece]
    labels: list[str]


@dataclass(frozen=True)
class Conversation:
    call: Call
    said: list[Said]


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
        pieces = list(_split(turn.text, [marking.span for marking in here]))
        said.append(Said(turn, pieces, list(dict.fromkeys(marking.label for marking in here))))
    return Conversation(call, said)


def _is_silence(turn: Turn) -> bool:
    return not (turn.text or turn.digits or turn.note)


def _split(text: str, spans: list[Span]) -> Iterator[Piece]:
    """Spans may overlap."""
    done = 0
    for start, end in sorted(spans):
        start = max(start, done)
        if text[start:end]:
            yield text[done:start], False
            yield text[start:end], True
            done = end
    yield text[done:], False
