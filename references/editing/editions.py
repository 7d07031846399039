"""A Practice's edition: today's shipped text with its own changes laid over it."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache

from references.editing import line_changes
from references.editing.draft_checks import faults_in
from references.editing.line_changes import Change
from references.loader import RED_FLAGS, compile_red_flags, digest_of, shipped_texts
from speech.errors import AuthoringError

Changes = Mapping[str, list[Change]]  # by file name


@dataclass(frozen=True)
class Edition:
    texts: dict[str, str]
    digest: str
    # Changes that a new HoldFor has left unusable, each with its cause.
    left_out: tuple[str, ...]


def edition_of(changes: Changes) -> Edition:
    return _edition(json.dumps(changes), tuple(shipped_texts().items()))


def changes_in(texts: Mapping[str, str]) -> dict[str, list[Change]]:
    return changes_from(shipped_texts(), texts)


def changes_from(before: Mapping[str, str], after: Mapping[str, str]) -> dict[str, list[Change]]:
    found = {name: line_changes.changes_between(before[name], after[name]) for name in after}
    return {name: changes for name, changes in found.items() if changes}


def laid_over(name: str, changes: list[Change], text: str) -> str:
    return line_changes.apply(changes, text, by_line=name == RED_FLAGS) if changes else text


@lru_cache(maxsize=256)
def _edition(changes_json: str, shipped_items: tuple[tuple[str, str], ...]) -> Edition:
    shipped = dict(shipped_items)
    texts, left_out = dict(shipped), list[str]()
    for name, changes in json.loads(changes_json).items():
        texts[name] = laid_over(name, changes, shipped[name])
        if _why_unusable(name, texts[name], shipped):
            texts[name] = _with_what_still_fits(name, changes, shipped, left_out)
    return Edition(texts, digest_of(texts), tuple(left_out))


def _why_unusable(name: str, text: str, shipped: Mapping[str, str]) -> AuthoringError | None:
    """A failing example is no reason to leave a Practice's red flags out."""
    if name != RED_FLAGS:
        return next(iter(faults_in(name, text, shipped)), None)
    try:
        compile_red_flags(text)
    except AuthoringError as fault:
        return fault
    return None


def _with_what_still_fits(
    name: str, changes: list[Change], shipped: Mapping[str, str], left_out: list[str]
) -> str:
    """Calls must go on after an upgrade, so leave out as little as will let them."""
    changes = list(changes)
    while fault := _why_unusable(name, text := laid_over(name, changes, shipped[name]), shipped):
        line = text.splitlines()[fault.line_number - 1] if fault.line_number else ""
        own = next(_changes_adding(line, changes), None)
        if name == RED_FLAGS and own and not line.startswith("#"):
            own["now"] = [each for each in own["now"] if each != line]
            left_out.append(f"“{line}” is set aside. {fault.cause}")
            continue
        # Most likely a word class that they took away, and that a new pattern of ours needs.
        blamed = next((each for each in changes if line and line in each["now"]), None) or max(
            changes, key=lambda each: len(set(each["was"]) - set(each["now"]))
        )
        changes.remove(blamed)
        left_out.append(
            f"Your change to “{line_changes.place_of(blamed)}” is set aside. {fault.cause}"
        )
    return text


def _changes_adding(line: str, changes: list[Change]) -> Iterator[Change]:
    return (each for each in changes if line and line in each["now"] and line not in each["was"])
