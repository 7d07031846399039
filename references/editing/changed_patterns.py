"""The lines in which two red-flag lists differ. Words that fit none are read alike by both."""

import re
from collections.abc import Iterable
from dataclasses import replace

from references.context_rules import NEVER_FOR, REACHES
from references.language import english
from references.red_flags import ALWAYS_ASKED, NEVER_SOFTENED, RedFlagList
from speech.patterns.outline import Outline
from speech.patterns.syntax import CLASS_NAME
from speech.tokens import Speech

_CHANGED = "Changed"
_LONGEST_TURN = 1000  # words


class ChangedPatterns:
    def __init__(self, old: RedFlagList, new: RedFlagList) -> None:
        sides = (_only_in(old.outline, new.outline), _only_in(new.outline, old.outline))
        self._sides = [english().compile(side) for side in sides if side.patterns]

    def fit(self, speech: Speech) -> bool:
        return any(side.find(speech) for side in self._sides)

    def fit_across(self, before: Speech, after: Speech) -> bool:
        """Two of her turns, joined."""
        may_fit = any(side.may_match_across(before, after, _CHANGED) for side in self._sides)
        return may_fit and self.fit(before.joined_to(after, _LONGEST_TURN))


def class_lines(outline: Outline) -> set[tuple[str, str]]:
    return {(name, text) for name, lines in outline.classes.items() for _, text in lines}


def rule_notes(outline: Outline) -> set[tuple[str, str]]:
    rules = (REACHES, NEVER_FOR, NEVER_SOFTENED, ALWAYS_ASKED)
    return {(h.name, note) for h in outline.headings for note in h.notes if note.startswith(rules)}


def classes_used(texts: Iterable[str], outline: Outline) -> set[str]:
    """Those named in `texts`, and those that they are made from."""
    waiting, found = list(texts), set[str]()
    while waiting:
        for name in set(re.findall(CLASS_NAME, waiting.pop())) - found:
            found.add(name)
            waiting += [text for _, text in outline.classes.get(name, [])]
    return found


def _only_in(outline: Outline, other: Outline) -> Outline:
    """With any line whose word classes, or whose group's rules, differ."""
    shared = {(line.section, line.group, line.text) for line in other.patterns}
    classes = {name for name, _ in class_lines(outline) ^ class_lines(other)}
    groups = {name for name, _ in rule_notes(outline) ^ rule_notes(other)}
    lines = [
        replace(line, section=_CHANGED)
        for line in outline.patterns
        if (line.section, line.group, line.text) not in shared
        or line.group in groups
        or (classes and classes & classes_used([line.text], outline))
    ]
    needed = classes_used((line.text for line in lines), outline)
    return Outline({k: v for k, v in outline.classes.items() if k in needed}, patterns=lines)
