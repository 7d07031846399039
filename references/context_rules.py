"""The list's context rules: words near a red flag that show it is not happening to her now."""

import re
from bisect import bisect_left
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from speech.errors import AuthoringError
from speech.patterns.matching import Match
from speech.patterns.outline import Heading, Outline
from speech.patterns.parts import unbroken
from speech.tokens import Speech

CONTEXT_RULES = "Context rules"
SOMEONE_ELSE = "someone_else"
# Two headings of the section that limit the others.
NEW_THOUGHT, STILL_COUNTS = "new_thought", "still_counts"
REACHES, NEVER_FOR = "Reaches:", "Never for:"
_FURTHEST = 20
_REACH = re.compile(rf"{REACHES} (\d\d?) words? (ahead|back|either way)\.?")


@dataclass(frozen=True, slots=True)
class ContextRule:
    name: str
    title: str
    ahead: int  # the most words between the rule's own and the red flag, or -1
    back: int
    never_for: frozenset[str]

    def reaches(self, own: range, flag: range) -> bool:
        if flag.start <= own.start and own.stop <= flag.stop:
            return self.back >= 0  # "no feeling in my arm" is not denied by its own "no"
        if own.start < flag.start:
            return self.ahead >= 0 and flag.start - own.stop <= self.ahead
        return self.back >= 0 and own.start - flag.stop <= self.back


def read_rules(outline: Outline) -> dict[str, ContextRule]:
    return {
        heading.name: _rule(heading)
        for heading in outline.headings
        if heading.section == CONTEXT_RULES and heading.name not in (NEW_THOUGHT, STILL_COUNTS)
    }


class Context:
    """The rules whose words are in one turn. `matches` are the section's, in the order spoken."""

    def __init__(
        self, rules: Mapping[str, ContextRule], speech: Speech, matches: Sequence[Match]
    ) -> None:
        self._sentence_ends = speech.sentence_ends
        self._new_thoughts = [m.word_range.start for m in matches if m.group == NEW_THOUGHT]
        self._found = [(m.word_range, rules[m.group]) for m in matches if m.group in rules]
        if any(match.group == STILL_COUNTS for match in matches):
            self._found = []

    def rule_for(self, flag: Match, *, her_own_voice: bool) -> ContextRule | None:
        """The first rule that sets this red flag aside."""
        words = flag.word_range
        low, high = (
            bisect_left(self._found, at, key=lambda found: found[0].start)
            for at in (words.start - 2 * _FURTHEST, words.stop + _FURTHEST + 1)
        )
        for own, rule in self._found[low:high]:
            first, end = min(own.start, words.start), max(own.stop, words.stop)
            thoughts = self._new_thoughts
            between = thoughts[bisect_left(thoughts, first + 1) : bisect_left(thoughts, end)]
            if (
                flag.group not in rule.never_for
                and (her_own_voice or rule.name != SOMEONE_ELSE)
                and rule.reaches(own, words)
                and unbroken(self._sentence_ends, first, end)
                and all(at in own for at in between)
            ):
                return rule
        return None


def _rule(heading: Heading) -> ContextRule:
    reach = next(filter(None, map(_REACH.fullmatch, heading.notes)), None)
    if reach is None or int(reach[1]) > _FURTHEST:
        raise AuthoringError(
            heading.line_number,
            f"“{heading.name}” needs a line such as “{REACHES} 5 words ahead”. "
            f"It may reach up to {_FURTHEST} words “ahead”, “back” or “either way”.",
        )
    words, direction = int(reach[1]), reach[2]
    spared = " ".join(note.removeprefix(NEVER_FOR) for note in heading.notes if NEVER_FOR in note)
    return ContextRule(
        heading.name,
        heading.title,
        ahead=-1 if direction == "back" else words,
        back=-1 if direction == "ahead" else words,
        never_for=frozenset(re.findall(r"[\w-]+", spared)),
    )
