"""`guide.yaml`: the red flags and the wording, explained for an admin or a clinician."""

from dataclasses import dataclass
from functools import cache
from typing import Any

import yaml

from references.files import shipped_text

_AGAIN = ".again"


@dataclass(frozen=True)
class Topic:
    purpose: str
    sentences: list[str]
    title: str = ""  # a red flag's is in the list
    question: str = "worry"  # that the sentences answer


@cache
def _guide() -> Any:
    return yaml.safe_load(shipped_text("guide.yaml"))


def red_flag_topics() -> dict[str, Topic]:
    return {group: Topic(**each) for group, each in _guide()["red_flags"].items()}


def other_topics() -> dict[str, Topic]:
    return {section: Topic(**each) for section, each in _guide()["other_sections"].items()}


def topics() -> list[Topic]:
    return [*red_flag_topics().values(), *other_topics().values()]


def when_said(file: str, name: str) -> str:
    entry = _entry(file, name)
    title: str = _guide()["lines"][file].get(entry, "No longer said")
    return f"{title} (asked again)" if entry != name and name.endswith(_AGAIN) else title


def place_of(file: str, name: str) -> int:
    """For sorting lines into the order of a call."""
    entries, entry = list(_guide()["lines"][file]), _entry(file, name)
    return entries.index(entry) if entry in entries else len(entries)


def _entry(file: str, name: str) -> str:
    while name not in _guide()["lines"][file] and "." in name:
        name = name.rpartition(".")[0]
    return name


def answers_to(file: str, name: str) -> dict[str, str]:
    """What each answer is taken to mean. It is empty if the line's answer decides nothing."""
    meanings: dict[str, str] = _guide()["answers"][file].get(name.removesuffix(_AGAIN), {})
    return meanings
