"""The one loader: the files that a Practice may edit, compiled for the calls and the scanner."""

import hashlib
import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache

from references.files import shipped_text
from references.red_flags import RedFlagList
from references.script import Script, parse_script

RED_FLAGS = "red-flags.md"
CALL_TASK = "call-task.md"
REBOOKING_CALL = "rebooking-call.md"
EDITABLE = (RED_FLAGS, CALL_TASK, REBOOKING_CALL)


@dataclass(frozen=True, eq=False)
class References:
    digest: str
    red_flags: RedFlagList
    checkin_script: Script
    rebooking_script: Script


@lru_cache(maxsize=32)
def compile_red_flags(text: str) -> RedFlagList:
    ours = shipped_text(RED_FLAGS)
    return RedFlagList.parse(text, shipped=None if text == ours else compile_red_flags(ours))


@cache
def listed_words() -> frozenset[str]:
    """Every word that the list or the answers know, in a pattern or an example."""
    texts = shipped_text(RED_FLAGS) + shipped_text("answers.md")
    return frozenset(re.findall(r"[a-z]+", texts.lower()))


def digest_of(texts: Mapping[str, str]) -> str:
    return hashlib.sha256(json.dumps(dict(texts), sort_keys=True).encode()).hexdigest()


def load(texts: Mapping[str, str]) -> References:
    return References(
        digest_of(texts),
        compile_red_flags(texts[RED_FLAGS]),
        parse_script(texts[CALL_TASK]),
        parse_script(texts[REBOOKING_CALL]),
    )


def shipped_texts() -> dict[str, str]:
    return {name: shipped_text(name) for name in EDITABLE}


@cache
def shipped() -> References:
    return load(shipped_texts())
