"""The one list of what stops a Check-in Call, for the call and the scanner alike."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from references.context_rules import CONTEXT_RULES, NEW_THOUGHT, STILL_COUNTS, Context, read_rules
from references.language import english, normalise
from speech.errors import AuthoringError
from speech.patterns.matching import EXAMPLE_NAME, HARMLESS, Match
from speech.patterns.outline import Outline, read_outline
from speech.tokens import Speech

RED_FLAGS, DOUBTS, THIRD_PARTIES = "Red flags", "Doubts", "Third parties"
_SECTIONS = (RED_FLAGS, DOUBTS, "Clinical questions", THIRD_PARTIES, "Deaths")
NEVER_SOFTENED = "The second reader never softens this group."
ALWAYS_ASKED = "These Doubts are always asked, whatever the second reader says."
_SOURCE, _HINTS = "Source:", "Listen for:"
_NARROWING = re.compile(" unless ")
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
    # Some of the above: with the title of the context rule, and whatever the second reader says.
    set_aside: Mapping[Match, str] = field(default_factory=dict)
    never_softened: frozenset[Match] = frozenset()
    always_asked: frozenset[Match] = frozenset()  # vague unease, where only she can say

    @property
    def everything(self) -> tuple[Match, ...]:
        return (
            self.red_flags
            + self.doubts
            + self.clinical_questions
            + self.third_parties
            + self.deaths
        )

    def with_earlier(self, across: "Alarms", shift: int) -> "Alarms":
        """Add red flags that began in her turn before, placed `shift` characters further back."""
        moved = {m: replace(m, start=m.start - shift, end=m.end - shift) for m in across.red_flags}
        return replace(
            self,
            red_flags=(*self.red_flags, *moved.values()),
            never_softened=self.never_softened | {moved[m] for m in across.never_softened},
        )


_NO_ALARMS = Alarms()


@dataclass(frozen=True, slots=True)
class Group:
    name: str
    title: str
    source: str


class RedFlagList:
    """`shipped` is HoldFor's own list, where this one is a Practice's edit of it."""

    def __init__(self, outline: Outline, shipped: "RedFlagList | None" = None) -> None:
        _check_layout(outline)
        self.outline = outline
        self.groups = _groups(outline)
        self.titles = {
            h.name: h.title for h in outline.headings if h.section in (RED_FLAGS, DOUBTS)
        }
        self.hints = _hints(outline)
        self.patterns = english().compile(outline, masked=(RED_FLAGS, DOUBTS))
        self._context_rules = read_rules(outline)
        # A note covers every heading of that name, among the red flags and the Doubts alike.
        self._asked_groups = _noted(outline, ALWAYS_ASKED)
        self._firm_groups = _noted(outline, NEVER_SOFTENED) | self._asked_groups
        self._shipped = shipped
        self._own_lines = _lines_added(outline, shipped.outline) if shipped else set()

    @classmethod
    def parse(cls, text: str, shipped: "RedFlagList | None" = None) -> "RedFlagList":
        return cls(read_outline(text), shipped)

    def read(self, speech: Speech) -> Alarms:
        matches = self.patterns.find(speech, *_SECTIONS)
        if not matches:
            return _NO_ALARMS
        own = self._own(matches, speech)
        context = Context(self._context_rules, speech, self.patterns.find(speech, CONTEXT_RULES))
        her_own_voice = not any(match.section == THIRD_PARTIES for match in matches)
        found: dict[str, list[Match]] = {section: [] for section in _SECTIONS}
        set_aside: dict[Match, str] = {}
        reached: dict[tuple[str, str, bool, bool], int] = {}
        for match in matches:
            rule = None
            if match.section in (RED_FLAGS, DOUBTS) and match not in own:
                rule = context.rule_for(match, her_own_voice=her_own_voice)
            # Several lines of a group often fit the same words. One is enough to show.
            alike = (match.section, match.group, match in own, rule is None)
            if match.end > reached.get(alike, 0):
                reached[alike] = match.end
                found[match.section].append(match)
                if rule:
                    set_aside[match] = rule.title
        firm = own | {m for m in matches if m.group in self._firm_groups and m not in set_aside}
        explained = {at for m in found[RED_FLAGS] + found["Deaths"] for at in m.word_range}
        found[DOUBTS] = [
            m for m in found[DOUBTS] if m in firm or explained.isdisjoint(m.word_range)
        ]
        red_flags, doubts, questions, others, deaths = map(tuple, found.values())
        always = [m for m in doubts if m in firm and m.group in self._asked_groups]
        vague = {at for m in always for at in m.word_range}
        asked = frozenset(m for m in doubts if not vague.isdisjoint(m.word_range))
        return Alarms(
            red_flags, doubts, questions, others, deaths, set_aside, frozenset(firm), asked
        )

    def _own(self, matches: list[Match], speech: Speech) -> set[Match]:
        """Those that come from a line, or a word in a class, that the Practice added."""
        if self._shipped is None:
            return set()
        ours = {(match.section, match.group) for match in self._shipped.patterns.find(speech)}
        return {
            match
            for match in matches
            if match.line_number in self._own_lines or (match.section, match.group) not in ours
        }

    def read_across(self, before: Speech, after: Speech) -> Alarms | None:
        """Red flags split between two of her turns, placed in `before.text + " " + after.text`."""
        if not before.words or not after.words:
            return None
        if not self.patterns.may_match_across(before, after, RED_FLAGS):
            return None
        joined, join = before.joined_to(after, _WORDS_BESIDE_A_JOIN), len(before.text)
        if not any(m.start < join < m.end for m in self.patterns.find(joined, RED_FLAGS)):
            return None
        both = self.read(joined)
        crossing = [m for m in both.red_flags if m.start < join < m.end and m not in both.set_aside]
        if not crossing:
            return None
        alone = {m.group for turn in (before, after) for m in self.read(turn).red_flags}
        longest = _longest_across(before.words[-1], after.words[0])
        found = [m for m in crossing if m.group not in alone and len(m.word_range) <= longest]
        firm = both.never_softened.intersection(found)
        return Alarms(tuple(found), never_softened=firm) if found else None

    def hidden_in(self, speech: Speech) -> list[str]:
        """Words that would match but for a harmless phrase. It compiles the list again."""
        heard = {match.words for match in self.patterns.find(speech)}
        unmasked = english().compile(self.outline, masked=()).find(speech)
        return sorted({match.words for match in unmasked} - heard)

    def failing_examples(self) -> list[AuthoringError]:
        """A context rule must set aside its example's red flags. After "Not:", one must stand."""
        rules = (*self.outline.examples, *self.outline.counter_examples)
        in_context = {line.line_number: line for line in rules if line.section == CONTEXT_RULES}
        faults = [f for f in self.patterns.failing_examples() if f.line_number not in in_context]
        for number, line in in_context.items():
            alarms = self.read(normalise(line.text, EXAMPLE_NAME))
            stands = any(match not in alarms.set_aside for match in alarms.red_flags)
            if line in self.outline.counter_examples or line.group in (NEW_THOUGHT, STILL_COUNTS):
                if not stands:
                    faults.append(AuthoringError(number, f"No red flag stands in “{line.text}”"))
            elif stands or not alarms.set_aside:
                faults.append(AuthoringError(number, f"No rule sets aside “{line.text}”"))
        return sorted(faults, key=lambda fault: fault.line_number or 0)


def _noted(outline: Outline, note: str) -> set[str]:
    return {heading.name for heading in outline.headings if note in heading.notes}


def _lines_added(outline: Outline, shipped: Outline) -> set[int]:
    """A line of ours that they have only narrowed with an exception is still ours."""
    ours = {(line.section, line.text) for line in shipped.patterns}
    return {
        line.line_number
        for line in outline.patterns
        if not any(
            (line.section, line.text[:end]) in ours
            for end in (
                len(line.text),
                *(found.start() for found in _NARROWING.finditer(line.text)),
            )
        )
    }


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
    sections = (*_SECTIONS, HARMLESS, CONTEXT_RULES)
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
