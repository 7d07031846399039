"""Sort the lines of a pattern file into word classes, groups, patterns and examples."""

import re
from dataclasses import dataclass, field, replace

from speech.errors import AuthoringError
from speech.patterns.syntax import CLASS_NAME

_BULLET = re.compile(r"(?:-(?!-)|[*•+]\s)\s*(.*)")
_CLASS = re.compile(rf"({CLASS_NAME})\s*:\s*(.*)")


@dataclass(frozen=True, slots=True)
class PatternLine:
    """A pattern or an example, and where it stands."""

    section: str
    group: str
    line_number: int
    text: str


@dataclass(slots=True)
class Heading:
    """A `### name: Title` heading, with the commentary under it."""

    section: str
    name: str
    title: str
    line_number: int
    notes: list[str] = field(default_factory=list)


@dataclass(slots=True)
class Outline:
    classes: dict[str, list[tuple[int, str]]] = field(default_factory=dict)
    headings: list[Heading] = field(default_factory=list)
    patterns: list[PatternLine] = field(default_factory=list)
    examples: list[PatternLine] = field(default_factory=list)
    counter_examples: list[PatternLine] = field(default_factory=list)

    @property
    def sections(self) -> list[str]:
        return list(dict.fromkeys(line.section for line in self.patterns))

    def only(self, *sections: str) -> "Outline":
        """The same word classes, with the patterns of these sections alone."""
        return replace(self, patterns=[line for line in self.patterns if line.section in sections])


def read_outline(source: str) -> Outline:
    outline = Outline()
    section = group = ""
    in_list = False
    for number, raw in enumerate(source.split("\n"), 1):
        line = raw.strip()
        bullet = _BULLET.fullmatch(line) if section else None
        if line.startswith("## "):
            section, group = line[3:].strip(), ""
        elif line.startswith("### "):
            group, _, title = (part.strip() for part in line[4:].partition(":"))
            outline.headings.append(Heading(section, group, title or group, number))
        elif bullet and (named := _CLASS.fullmatch(bullet[1])):
            outline.classes.setdefault(named[1], []).append((number, named[2]))
        elif bullet:
            outline.patterns.append(PatternLine(section, group, number, bullet[1]))
        elif section and line.startswith(">"):
            said = line[1:].strip()
            if said.startswith("Not:"):
                outline.counter_examples.append(
                    PatternLine(section, group, number, said[4:].strip())
                )
            elif said:
                outline.examples.append(PatternLine(section, group, number, said))
        elif line and in_list and not line.startswith("#"):
            # Taking it for commentary would lose a pattern without a word of warning.
            raise AuthoringError(
                number, "Start a pattern with “- ”, or put an empty line above a comment."
            )
        elif line and group:
            outline.headings[-1].notes.append(line)
        in_list = bullet is not None
    return outline
