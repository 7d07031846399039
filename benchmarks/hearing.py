"""Hearing one turn against the whole red-flag list, and how each reader's time grows."""

import random
import re
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import UTC, datetime
from itertools import cycle

from benchmarks import people
from benchmarks.figures import Figure, shown, timed
from benchmarks.installation import Installation
from calls.call_backs import read_callback
from checkin.hearing.answers import hear
from rebooking.hearing.line import hear_line
from references.language import english, normalise
from references.loader import shipped
from references.red_flags import RedFlagList
from speech.patterns.outline import Outline

SEARCHES, LONGER, ROUNDS = 130, 10, 7


def searcher(form: str, flags: int = 0) -> Callable[[str], object]:
    """A compiled search for each of the first phrases that the list gives the recogniser."""
    phrases = shipped().red_flags.hints[:SEARCHES]
    searches = [re.compile(form.format(re.escape(each)), flags).search for each in phrases]
    assert len(searches) == SEARCHES
    return lambda text: [found for search in searches if (found := search(text))]


def whole_word_searcher() -> Callable[[str], object]:
    return searcher(r"\b{}\b", re.IGNORECASE)


def _longer(outline: Outline) -> RedFlagList:
    """Each copy of a pattern must also find one more word nearby."""
    # Half of these are words that the turns use, so that some copies do have to be tried.
    everyday = cycle([*people.THINGS, *(f"{thing}let" for thing in people.THINGS)])
    copies = [
        replace(line, text=f"({line.text}) when near {next(everyday)}")
        for line in outline.patterns * (LONGER - 1)
    ]
    return RedFlagList(replace(outline, patterns=outline.patterns + copies))


def _hearer(red_flags: RedFlagList) -> Callable[[str], object]:
    return lambda text: red_flags.read(english().read_afresh(text, ("edith",)))


def measure(installation: Installation) -> Iterator[Figure]:
    as_shipped, chance = shipped().red_flags, random.Random(0)
    outline = as_shipped.patterns.outline
    kinds = {
        "a call's turns": [text for _ in range(200) for text in people.answers(chance)],
        "alarming turns": [example.text for example in outline.examples],
    }
    ways = (_hearer(as_shipped), _hearer(_longer(outline)), whole_word_searcher(), searcher("{}"))
    for kind, texts in kinds.items():
        rounds = [[_each_costs(way, texts) for way in ways] for _ in range(ROUNDS)]
        ours, longer, words, literals = map(min, zip(*rounds, strict=True))
        for baseline, cost in (("whole-word, any-case", words), ("bare literal", literals)):
            yield Figure(
                f"Hearing {kind}",
                f"{shown(ours)}, {cost / ours:.1f}× as fast",
                "",
                f"{SEARCHES} {baseline} searches {shown(cost)}",
                "2× as fast",
                cost >= 2 * ours,
            )
        yield Figure(
            f"Hearing {kind}, {LONGER} times the list",
            "",
            f"{shown(longer)}, {longer / ours:.2f}×",
            "the shipped list",
            "under 2×",
            longer < 2 * ours,
        )
    yield from _long_turns()


def _long_turns() -> Iterator[Figure]:
    now, red_flags = datetime(2027, 3, 11, 10, tzinfo=UTC), shipped().red_flags
    readers: dict[str, tuple[str, Callable[[str], object]]] = {
        "a patient": (
            "no, not better, the pain in my chest is worse. ",
            lambda text: hear(red_flags, "feeling", text),
        ),
        "a call-back": ("ring at two or ", lambda text: read_callback(normalise(text), now, now)),
        "reception": ("for results press 1, that's booked? Tuesday at ten, sorry, ", hear_line),
    }
    for who, (words, read) in readers.items():
        # Each turn differs from the last, since recent ones are remembered.
        short, long = (
            min(_each_costs(read, [words * times + "." * round_]) for round_ in range(ROUNDS))
            for times in (50, 50 * LONGER)
        )
        yield Figure(
            f"Hearing {who}, a turn {LONGER} times as long",
            shown(short),
            f"{shown(long)}, {long / short:.1f}×",
            "the shorter turn",
            f"under {2 * LONGER}×",
            long < 2 * LONGER * short,
        )


def _each_costs(hear: Callable[[str], object], texts: list[str]) -> float:
    return timed(lambda: list(map(hear, texts)), time.thread_time) / len(texts)
