"""The words of hers that best say why a Check-in is in front of a person."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple
from uuid import UUID

from django.db.models import QuerySet
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from board.reasons import worst_first
from calls.models import Turn
from checkin.models import CheckIn, Flag, Outcome
from practice.prepared import prepared

Span = tuple[int, int]
Place = tuple[str, int]  # a call's id, and a turn's index

MOST_TURNS = 2
LONGEST = 240  # characters of one turn


class _Heard(NamedTuple):
    line: str
    text: str


@prepared
def _their_turns(checkin_ids: list[int]) -> QuerySet[Turn, tuple[int, UUID, int, str, str]]:
    turns = Turn.objects.filter(call__checkins__pk__in=checkin_ids, speaker=Turn.Speaker.OTHER)
    return turns.values_list("call__checkins", "call", "index", "line", "text")


def own_words(
    checkins: Iterable[CheckIn], flags: Mapping[int, list[Flag]]
) -> dict[int, SafeString]:
    """By Check-in, in one query."""
    dialled = {each.pk: each for each in checkins if not each.refusal}
    heard: dict[int, dict[Place, _Heard]] = {}
    for pk, call, index, line, text in _their_turns(list(dialled)):
        if text:
            heard.setdefault(pk, {})[str(call), index] = _Heard(line, text)
    return {pk: _quoted(dialled[pk], flags.get(pk, []), hers) for pk, hers in heard.items()}


def _quoted(checkin: CheckIn, flags: list[Flag], heard: dict[Place, _Heard]) -> SafeString:
    chosen: dict[Place, list[Span]] = {}
    for place, span in _marks(checkin, flags):
        if place in heard:
            chosen.setdefault(place, []).append(span)
    if carried := (checkin.result or {}).get("carried_words"):
        chosen.setdefault((carried["call"], carried["turn"]), [])
    if not chosen and checkin.outcome != Outcome.NOT_REACHED:
        chosen[max(heard, key=lambda at: (heard[at].line != "greeting", len(heard[at].text)))] = []
    quotes = [_excerpt(heard[at].text, spans) for at, spans in chosen.items() if at in heard]
    return format_html_join(" ", "“{}”", ([quote] for quote in quotes[:MOST_TURNS]))


def _marks(checkin: CheckIn, flags: list[Flag]) -> Iterator[tuple[Place, Span]]:
    """Worst first."""
    for flag in worst_first(flags):
        yield (str(flag.call_id), flag.turn), (flag.start, flag.end)
    for mark in (*checkin.doubts, *checkin.mentions):
        yield (mark["call"], mark["turn"]), (mark["start"], mark["end"])


def _excerpt(text: str, spans: list[Span]) -> SafeString:
    """A long turn is cut between words, round the first that are marked."""
    middle = spans[0][0] if spans else 0
    start = max(0, min(middle - LONGEST // 2, len(text) - LONGEST))
    start = text.rfind(" ", 0, start) + 1
    end = text.find(" ", start + LONGEST)
    shown = text[start:] if end < 0 else text[start:end]
    inside = marked(shown, [(first - start, last - start) for first, last in spans])
    return format_html("{}{}{}", "… " if start else "", inside, "" if end < 0 else " …")


def marked(text: str, spans: Iterable[Span]) -> SafeString:
    """As HTML. Spans may overlap, or lie outside the text."""
    pieces, done = [], 0
    for start, end in sorted(spans):
        start = max(start, done)
        if end > start and text[start:end]:
            pieces.append((text[done:start], text[start:end]))
            done = end
    return format_html("{}{}", format_html_join("", "{}<mark>{}</mark>", pieces), text[done:])
