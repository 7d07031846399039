"""The one list of what stops a Check-in Call, for the call and the scanner alike."""

from dataclasses import dataclass, replace

from speech.errors import AuthoringError
from speech.patterns.matching import HARMLESS, Match, Patterns
from speech.patterns.outline import Outline, read_outline
from speech.tokens import Speech, normalise

RED_FLAGS, DOUBTS = "Red flags", "Doubts"
_SECTIONS = (RED_FLAGS, DOUBTS, "Clinical questions", "Third parties", "Deaths")
_SOURCE, _HINTS = "Source:", "Listen for:"
_MOST_HINTS, _LONGEST_HINT = 400, 100
_WORDS_BESIDE_A_JOIN = 16

_LINKING = "and but or with without of in into on onto at to from for like as than since until"
_NEVER_LAST = frozenset(f"{_LINKING} a an the my his their i is are am was has had got so".split())
_NEVER_FIRST = frozenset(
    f"{_LINKING} is are was has up down out off over round across under through".split()
)
_REFERRING_BACK = frozenset({"it", "they", "that", "them"})
_STARTING_AFRESH = frozenset({"i", "my", "me", "the", "yes", "no", "well", "there", "we"})


@dataclass(frozen=True, slots=True)
class Alarms:
    """What the list found in one turn, each kind in the order spoken."""

    red_flags: tuple[Match, ...] = ()
    doubts: tuple[Match, ...] = ()
    clinical_questions: tuple[Match, ...] = ()
    third_parties: tuple[Match, ...] = ()
    deaths: tuple[Match, ...] = ()


_NO_ALARMS = Alarms()


@dataclass(frozen=True, slots=True)
class Group:
    name: str
    title: str
    source: str


class RedFlagList:
    def __init__(self, outline: Outline) -> None:
        _check_layout(outline)
        self.groups = _groups(outline)
        self.hints = _hints(outline)
        self.patterns = Patterns(outline, masked=(RED_FLAGS, DOUBTS))

    @classmethod
    def parse(cls, text: str) -> "RedFlagList":
        return cls(read_outline(text))

    def read(self, speech: Speech) -> Alarms:
        matches = self.patterns.find(speech)
        if not matches:
            return _NO_ALARMS
        found: dict[str, list[Match]] = {section: [] for section in _SECTIONS}
        reached: dict[tuple[str, str], int] = {}
        for match in matches:
            # Several lines of a group often fit the same words. One is enough to show.
            if match.end > reached.get((match.section, match.group), 0):
                reached[match.section, match.group] = match.end
                found[match.section].append(match)
        if found[DOUBTS]:
            explained = {at for m in found[RED_FLAGS] + found["Deaths"] for at in m.word_range}
            found[DOUBTS] = [m for m in found[DOUBTS] if explained.isdisjoint(m.word_range)]
        return Alarms(*map(tuple, found.values()))

    def read_across(self, before: Speech, after: Speech) -> tuple[Match, ...]:
        """Red flags split between two of her turns, placed in `before.text + " " + after.text`."""
        if not before.words or not after.words:
            return ()
        cut = before.spans[-_WORDS_BESIDE_A_JOIN:][0][0]
        join = len(before.text) - cut
        # The recogniser ends a turn with a full stop whether or not she had finished.
        tail = before.text[cut : before.spans[-1][1]].ljust(join)
        head = after.text[: after.spans[:_WORDS_BESIDE_A_JOIN][-1][1]]
        joined = normalise(f"{tail} {head}", " ".join(before.name))
        crossing = [m for m in self.read(joined).red_flags if m.start < join < m.end]
        if not crossing:
            return ()
        alone = {m.group for turn in (before, after) for m in self.read(turn).red_flags}
        longest = _longest_across(before.words[-1], after.words[0])
        said = f"{before.text[cut:]} {head}"
        return tuple(
            replace(m, start=m.start + cut, end=m.end + cut, words=said[m.start : m.end])
            for m in crossing
            if m.group not in alone and len(m.word_range) <= longest
        )

    def hidden_in(self, speech: Speech) -> list[str]:
        """Words that would match but for a harmless phrase. It compiles the list again."""
        heard = {match.words for match in self.patterns.find(speech)}
        unmasked = Patterns(self.patterns.outline, masked=()).find(speech)
        return sorted({match.words for match in unmasked} - heard)

    def failing_examples(self) -> list[AuthoringError]:
        return self.patterns.failing_examples()


def _longest_across(last: str, first: str) -> int:
    """How many words a red flag may span at a join: the more it reads as one sentence, the more.

    Otherwise "My eyes are fine" and then "The telly's gone fuzzy" would make a symptom.
    """
    if last in _NEVER_LAST or first in _NEVER_FIRST:
        return 2 * _WORDS_BESIDE_A_JOIN
    if first in _REFERRING_BACK:
        return 8
    return 4 if first in _STARTING_AFRESH else 12


def _check_layout(outline: Outline) -> None:
    sections = (*_SECTIONS, HARMLESS)
    for line in outline.patterns:
        if line.section not in sections:
            raise AuthoringError(
                line.line_number,
                f"This pattern is under “{line.section}”, where it would do nothing. "
                f"Move it to one of: {', '.join(sections)}.",
            )
        if line.section == RED_FLAGS and not line.group:
            raise AuthoringError(line.line_number, "Put this red flag under a “###” heading.")
    if not any(line.section == RED_FLAGS for line in outline.patterns):
        raise AuthoringError(None, f"The list has no patterns under “## {RED_FLAGS}”.")


def _groups(outline: Outline) -> tuple[Group, ...]:
    groups: dict[str, Group] = {}
    for heading in outline.headings:
        if heading.section != RED_FLAGS or heading.name in groups:
            continue
        sources = [n.removeprefix(_SOURCE).strip() for n in heading.notes if n.startswith(_SOURCE)]
        if not any(sources):
            raise AuthoringError(
                heading.line_number, f"“{heading.name}” needs a line that starts “{_SOURCE}”."
            )
        groups[heading.name] = Group(heading.name, heading.title, "; ".join(sources))
    return tuple(groups.values())


def _hints(outline: Outline) -> tuple[str, ...]:
    """Every group's first hint, then every group's second, so that a cut-off is fair to all."""
    ranked: list[tuple[int, str]] = []
    for heading in outline.headings:
        listed = ",".join(n.removeprefix(_HINTS) for n in heading.notes if n.startswith(_HINTS))
        hints = [hint.strip() for hint in listed.split(",") if hint.strip()]
        if any(len(hint) > _LONGEST_HINT for hint in hints):
            raise AuthoringError(
                heading.line_number,
                f"Keep each phrase after “{_HINTS}” to {_LONGEST_HINT} characters.",
            )
        ranked += enumerate(hints)
    ranked.sort(key=lambda entry: entry[0])
    return tuple(dict.fromkeys(hint for _, hint in ranked))[:_MOST_HINTS]
