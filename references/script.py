"""The lines of a call, read from a Markdown file.

A line is a `### name` heading and the quotation under it. `### worry.what` is another wording of
the line `worry`. Text in **bold** is fixed: an edit may not drop it. All else is commentary.
"""

import re
from dataclasses import dataclass

from speech.errors import AuthoringError

PLACEHOLDER = re.compile(r"\{(\w+)\}")
_FIXED = re.compile(r"\*\*(.+?)\*\*")


@dataclass(frozen=True, slots=True)
class Wording:
    text: str
    fixed: tuple[str, ...]
    line_number: int


Script = dict[str, Wording]


def parse_script(source: str) -> Script:
    quoted: dict[str, tuple[int, list[str]]] = {}
    current: list[str] | None = None
    for number, line in enumerate(source.splitlines(), 1):
        if line.startswith("### "):
            name = line[4:].strip()
            if name in quoted:
                raise AuthoringError(number, f"There are two lines called “{name}”.")
            current = []
            quoted[name] = (number, current)
        elif line.startswith("#"):
            current = None
        elif line.startswith(">"):
            if current is None:
                raise AuthoringError(number, "These words have no “###” heading above them.")
            current += line[1:].split()
    script = {}
    for name, (number, words) in quoted.items():
        if not words:
            raise AuthoringError(number, f"“{name}” has no words. Put them after a “>”.")
        marked = " ".join(words)
        script[name] = Wording(marked.replace("**", ""), tuple(_FIXED.findall(marked)), number)
    return script


def fill(text: str, **values: str) -> str:
    """Fill the placeholders that are given, in one pass, and leave the rest for later."""
    return PLACEHOLDER.sub(lambda found: values.get(found[1], found[0]), text)
