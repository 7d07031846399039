"""The plain phrases that a Practice has added to the list, to show without pattern syntax."""

from dataclasses import dataclass

from references.editing.phrases import as_pattern
from references.loader import shipped
from references.red_flags import RED_FLAGS, RedFlagList
from speech.patterns.matching import HARMLESS


@dataclass(frozen=True)
class OwnPhrases:
    red_flag: str  # its title, or blank for harmless phrases
    phrases: list[str]


def own_phrases(red_flags: RedFlagList, *, not_in: RedFlagList | None = None) -> list[OwnPhrases]:
    known = {
        (line.section, line.text)
        for other in filter(None, (shipped().red_flags, not_in))
        for line in other.outline.patterns
    }
    found: dict[str, list[str]] = {}
    for line in red_flags.outline.patterns:
        is_new = line.section in (RED_FLAGS, HARMLESS) and (line.section, line.text) not in known
        if is_new and as_pattern(line.text) == line.text:
            title = red_flags.titles[line.group] if line.section == RED_FLAGS else ""
            found.setdefault(title, []).append(line.text.lower())
    return [OwnPhrases(title, phrases) for title, phrases in found.items()]
