"""Changing the red-flag list with plain phrases, for an admin who knows no patterns.

Each draft is laid on the version in use, so that it never waits behind another.
"""

import re
from collections.abc import Sequence
from itertools import count

from django.utils.text import capfirst, slugify

from practice.errors import NotAllowed
from practice.models import Staff
from references.day_of_calls import invented_calls
from references.editing import drafts
from references.editing.draft_checks import LONGEST_GROUP_NAME, faults_in
from references.editing.editions import laid_over
from references.editing.line_changes import Change
from references.editing.versions import current_edition
from references.language import english, normalise
from references.loader import RED_FLAGS, compile_red_flags, shipped_texts
from references.models import Version
from references.red_flags import RED_FLAGS as RED_FLAGS_SECTION
from references.red_flags import RedFlagList
from speech.errors import AuthoringError
from speech.patterns.matching import HARMLESS, OWN_PHRASES, Patterns
from speech.patterns.outline import Outline, PatternLine

OWN = "own_"  # begins the name of a group made here, so that no shipped one ever shares it
_WORD = r"[^\W_]+(?:['’-][^\W_]+)*\*?"
_PIECE = re.compile(rf"{_WORD}(?:/{_WORD})*|\.\.\.")
# With a capital, the pattern language takes each as only a word.
_KEYWORD = re.compile(
    r"\b(?:unless|when(?= (?:followed|after|near))|with(?:in|out)|in(?= the same))\b"
)
_WORDS_ALONE = re.compile(r"[\w'’ -]+")
_MOST_WELL_CALLS = 1 / 5


def add_red_flag(
    *,
    title: str = "",
    group: str = "",
    phrases: Sequence[str],
    example: str = "",
    reason: str,
    mends_checkin: int | None = None,
    by: Staff,
) -> Version:
    """A new red flag called `title`, or more words for the existing `group`."""
    text = current_edition(by.practice).texts[RED_FLAGS]
    red_flags = compile_red_flags(text)
    title, example, reason = (" ".join(each.split()) for each in (title, example, reason))
    titles = {each.name: each.title for each in red_flags.groups}
    group = group or next((k for k, v in titles.items() if v.casefold() == title.casefold()), "")
    if group in titles:
        lines = [f"### {group}: {titles[group]}", ""]
    elif any(map(str.isalpha, title)):
        group = _new_group(title, red_flags)
        lines = [f"### {group}: {title}", "", f"Source: {reason}", ""]
    else:
        raise NotAllowed("Give the red flag a name in words, or choose an existing one.", "title")

    patterns = list(dict.fromkeys(filter(None, map(as_pattern, phrases))))
    _check_red_flag(patterns, example)
    spoken = [each.lower() for each in patterns if _WORDS_ALONE.fullmatch(each)]
    lines += [f"Listen for: {', '.join(spoken)}", ""] if spoken else []
    lines += [f"- {each}" for each in patterns]
    lines += [f"> {each}" for each in ([example] if example else map(_sentence, spoken))]
    text = _with(text, RED_FLAGS_SECTION, group, lines, after=red_flags.groups[-1].name)
    added = _compiled(text, "phrases")
    for phrase in spoken:
        if not added.read(normalise(phrase)).red_flags:
            cause = f"“{phrase}” would never stop a call: the list has it as a harmless phrase."
            raise NotAllowed(cause, "phrases")
    return _save(text, "phrases", reason, mends_checkin, by)


def add_harmless_phrase(
    *, phrase: str, sentence: str, reason: str, mends_checkin: int | None = None, by: Staff
) -> Version:
    """Have the list pass `phrase`, which is part of `sentence`. Only the phrase is kept."""
    text = current_edition(by.practice).texts[RED_FLAGS]
    speech, pattern = normalise(sentence), as_pattern(phrase)
    if not _WORDS_ALONE.fullmatch(pattern) or not _alone([pattern], "phrase").find(speech):
        raise NotAllowed("Copy a few words from the sentence, just as they stand in it.", "phrase")
    if len(normalise(pattern).words) < 2:
        cause = "One word alone would be passed in an emergency too. Add the words beside it."
        raise NotAllowed(cause, "phrase")

    red_flags = compile_red_flags(text)
    alarms = red_flags.read(speech)
    # A harmless phrase hides words only from red flags and Doubts. The others take an exception.
    lines = text.split("\n")
    others = alarms.clinical_questions + alarms.third_parties + alarms.deaths
    sections = {each.section for each in others}
    # The alarms name one line of a group, though several may fit.
    for number in {m.line_number for m in red_flags.patterns.find(speech) if m.section in sections}:
        lines[number - 1] += f" unless {pattern}"
    text = "\n".join(lines)
    if alarms.red_flags or alarms.doubts:
        group = OWN_PHRASES
        block = [f"### {group}: This Practice's own", "", f"- {pattern}", f"> {_sentence(pattern)}"]
        text = _with(text, HARMLESS, group, block, after=group)
    left = _compiled(text, "phrase").read(speech)
    if [each.words for each in left.everything] == [each.words for each in alarms.everything]:
        found = ", ".join(dict.fromkeys(f"“{each.words}”" for each in alarms.everything))
        cause = f"Include the words that the list found: {found}."
        raise NotAllowed(cause if found else "The list finds nothing in this sentence.", "phrase")
    return _save(text, "phrase", reason, mends_checkin, by)


def as_pattern(phrase: str) -> str:
    """Words stay words. Only `...`, `*` and `/` keep a meaning."""
    tidied = re.sub(r"\s*/\s*", "/", phrase.lower().replace("…", "..."))
    words = " ".join(_PIECE.findall(tidied)).strip(". ")
    return _KEYWORD.sub(lambda found: found[0].capitalize(), words)


def _sentence(phrase: str) -> str:
    return f"{capfirst(phrase.lower())}."


def _new_group(title: str, red_flags: RedFlagList) -> str:
    name = (OWN + slugify(title).replace("-", "_"))[: LONGEST_GROUP_NAME - 4]
    taken = {heading.name for heading in red_flags.outline.headings}
    numbered = (f"{name}_{number}" if number > 1 else name for number in count(1))
    return next(each for each in numbered if each not in taken)


def _check_red_flag(patterns: list[str], example: str) -> None:
    if not patterns:
        raise NotAllowed("Give at least one phrase.", "phrases")
    well = [
        [normalise(said) for _, said in call.turns]
        for call in invented_calls()
        if not call.is_urgent
    ]
    for pattern in patterns:
        finder = _alone([pattern], "phrases")
        stopped = sum(any(map(finder.find, call)) for call in well)
        if stopped > _MOST_WELL_CALLS * len(well):
            raise NotAllowed(
                f"“{pattern.lower()}” is ordinary talk: it would stop {stopped} of {len(well)} "
                "test calls with well patients. Add the words that make it alarming.",
                "phrases",
            )
    if example and not _alone(patterns, "phrases").find(normalise(example)):
        raise NotAllowed(
            f"“{example}” has none of your phrases. Their words must be said in order, so add a "
            "line with the words that matter, just as this sentence has them.",
            "example",
        )


def _alone(patterns: list[str], field: str) -> Patterns:
    lines = [
        PatternLine(RED_FLAGS_SECTION, "", number, each) for number, each in enumerate(patterns)
    ]
    try:
        return english().compile(Outline(patterns=lines))
    except AuthoringError as fault:
        raise NotAllowed(fault.cause, field) from None


def _with(text: str, section: str, group: str, lines: list[str], *, after: str) -> str:
    change = Change(section=section, group=group, after=after, was=[], now=lines)
    return laid_over(RED_FLAGS, [change], text)


def _compiled(text: str, field: str) -> RedFlagList:
    try:
        return compile_red_flags(text)
    except AuthoringError as fault:
        raise NotAllowed(fault.cause, field) from None


def _save(text: str, field: str, reason: str, mends_checkin: int | None, by: Staff) -> Version:
    if faults := faults_in(RED_FLAGS, text, shipped_texts()):
        fault = faults[0]
        line = text.split("\n")[(fault.line_number or 1) - 1]
        if field == "phrase" and line.startswith(">"):
            said = line[1:].strip().removeprefix("Not:").strip()
            raise NotAllowed(f"That would also pass “{said}” Use more of the sentence.", field)
        raise NotAllowed(fault.cause, field)
    return drafts.save_on_version_in_use(RED_FLAGS, text, reason, mends_checkin, by=by)
