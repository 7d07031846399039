"""Saving a version. Nothing here changes what calls run from."""

import re
from collections.abc import Mapping, Sequence

from django.db import transaction
from django.db.models import Max
from django.utils.text import slugify

from practice import audit, clock
from practice.errors import NotAllowed
from practice.models import Staff
from practice.settings_changes import locked_practice
from references.editing import line_changes
from references.editing.draft_checks import LONGEST_GROUP_NAME, DraftRefused, faults_in
from references.editing.editions import changes_from, changes_in, edition_of, laid_over
from references.editing.versions import edition_at, version_in_use
from references.language import normalise
from references.loader import RED_FLAGS, compile_red_flags, shipped_texts
from references.models import Version
from references.red_flags import RED_FLAGS as RED_FLAGS_SECTION

_PUNCTUATION = re.compile(r'["“”!?;:]|(?<!\.)\.(?!\.)')
_WORDS_ALONE = re.compile(r"[\w'’ -]+")


def save_edit(name: str, text: str, *, start: Version | None, reason: str, by: Staff) -> Version:
    """`text` is one file of `start`, edited. Edits to a draft gather on that draft's base."""
    base = start.base if start and not start.published_at else start
    return _save(edition_at(start).texts | {name: line_changes.tidy(text)}, base, reason, by)


def restore(version: Version | None, *, by: Staff) -> Version:
    reason = f"Restore version {version.number}" if version else "Restore HoldFor's own text"
    return _save(edition_at(version).texts, version_in_use(by.practice), reason, by)


def bring_up_to_date(draft: Version, *, by: Staff) -> Version:
    """Lay a draft's own changes over what has been published since it was begun."""
    in_use = version_in_use(by.practice)
    own = changes_from(edition_at(draft.base).texts, edition_at(draft).texts)
    texts = {
        name: laid_over(name, own.get(name, []), text)
        for name, text in edition_at(in_use).texts.items()
    }
    return _save(texts, in_use, draft.reason, by)


def add_red_flag(
    *, title: str, phrases: Sequence[str], example: str, reason: str, by: Staff
) -> Version:
    """On top of the version in use, so that it never waits behind a draft that needs sign-off."""
    in_use = version_in_use(by.practice)
    texts = edition_at(in_use).texts
    title, example, reason = (" ".join(each.split()) for each in (title, example, reason))
    groups = compile_red_flags(texts[RED_FLAGS]).groups
    slug = slugify(title).replace("-", "_")[:LONGEST_GROUP_NAME]
    name = next((each.name for each in groups if each.title.casefold() == title.casefold()), slug)
    if not name:
        raise NotAllowed("Give the red flag a name in words.", "title")
    # Capitals would name a word class, and a full stop is no part of a pattern.
    plain = [" ".join(_PUNCTUATION.sub(" ", each).lower().split()) for each in phrases]
    if not (plain := list(filter(None, plain))):
        raise NotAllowed("Give at least one phrase.", "phrases")
    is_new = all(each.name != name for each in groups)
    lines = [f"### {name}: {title}", "", *([f"Source: {reason}", ""] if is_new else [])]
    spoken = list(filter(_WORDS_ALONE.fullmatch, plain))
    lines += [f"Listen for: {', '.join(spoken)}", ""] if spoken else []
    lines += [f"- {each}" for each in plain]
    change = line_changes.Change(
        section=RED_FLAGS_SECTION,
        group=name,
        after=groups[-1].name,
        was=[],
        now=[*lines, f"> {example}"],
    )
    text = laid_over(RED_FLAGS, [change], texts[RED_FLAGS])
    _check({RED_FLAGS: text}, texts)
    for phrase in spoken:
        if not compile_red_flags(text).read(normalise(phrase)).red_flags:
            cause = f"“{phrase}” would never stop a call: the list has it as a harmless phrase."
            raise NotAllowed(cause, "phrases")
    return _save(texts | {RED_FLAGS: text}, in_use, reason, by)


def _check(texts: Mapping[str, str], before: Mapping[str, str]) -> None:
    shipped = shipped_texts()
    for name, text in texts.items():
        if text != before[name] and (faults := faults_in(name, text, shipped)):
            raise DraftRefused(faults)


def _save(texts: Mapping[str, str], base: Version | None, reason: str, by: Staff) -> Version:
    before = edition_at(base)
    _check(texts, before.texts)
    changes = changes_in(texts)
    after = edition_of(changes)
    difference = {
        name: lines
        for name, text in after.texts.items()
        if (lines := line_changes.difference(before.texts[name], text))
    }
    if not (difference or before.left_out):
        raise NotAllowed("Nothing differs from the version in use, so there is nothing to save.")
    with transaction.atomic():
        versions = locked_practice(by).versions
        version = versions.create(
            number=(versions.aggregate(last=Max("number"))["last"] or 0) + 1,
            author=by,
            reason=reason,
            saved_at=clock.now(),
            base=base,
            changes=changes,
            difference=difference,
        )
        audit.record(by, f"saved version {version.number} of the red flags and wording")
    return version
