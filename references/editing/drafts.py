"""Saving a version. Nothing here changes what calls run from."""

from collections.abc import Mapping

from django.db import transaction
from django.db.models import Max

from practice import audit, clock
from practice.errors import NotAllowed
from practice.models import Staff
from practice.settings_changes import locked_practice
from references.editing import line_changes
from references.editing.draft_checks import DraftRefused, faults_in
from references.editing.editions import changes_from, changes_in, edition_of, laid_over
from references.editing.versions import edition_at, version_in_use
from references.loader import shipped_texts
from references.models import Version


def save_edit(name: str, text: str, *, start: Version | None, reason: str, by: Staff) -> Version:
    """`text` is one file of `start`, edited. Edits to a draft gather in one that supersedes it."""
    texts = edition_at(start).texts | {name: line_changes.tidy(text)}
    if start is None or start.published_at:
        return _save(texts, start, reason, by)
    return _save(texts, start.base, reason, by, start.mends_checkin, supersedes=start)


def save_on_version_in_use(
    name: str, text: str, reason: str, mends_checkin: int | None, *, by: Staff
) -> Version:
    in_use = version_in_use(by.practice)
    return _save(edition_at(in_use).texts | {name: text}, in_use, reason, by, mends_checkin)


def restore(version: Version | None, *, by: Staff) -> Version:
    reason = f"Restore version {version.number}" if version else "Restore HoldFor's own text"
    return _save(edition_at(version).texts, version_in_use(by.practice), reason, by)


def bring_up_to_date(draft: Version, *, by: Staff) -> Version:
    """Lay a draft's own changes over what has been published since it was begun."""
    in_use = version_in_use(by.practice)
    texts = _changed_alike(in_use, before=draft.base, after=draft)
    return _save(texts, in_use, draft.reason, by, draft.mends_checkin, supersedes=draft)


def undo(version: Version, *, by: Staff) -> Version:
    """Take one version's changes out, and keep those that were published after it."""
    in_use = version_in_use(by.practice)
    texts = _changed_alike(in_use, before=version, after=version.base)
    return _save(texts, in_use, f"Undo version {version.number}", by)


def _changed_alike(
    start: Version | None, *, before: Version | None, after: Version | None
) -> dict[str, str]:
    changes = changes_from(edition_at(before).texts, edition_at(after).texts)
    return {
        name: laid_over(name, changes.get(name, []), text)
        for name, text in edition_at(start).texts.items()
    }


@transaction.atomic
def discard(draft: Version, *, by: Staff) -> None:
    """It stays in the list of versions, and can be restored."""
    draft = locked_practice(by).versions.get(pk=draft.pk)
    if not draft.is_draft:
        raise NotAllowed(f"Version {draft.number} is no longer a draft.")
    Version.objects.filter(pk=draft.pk).update(discarded_at=clock.now())
    audit.record(by, f"discarded version {draft.number} of the red flags and wording")


def _check(texts: Mapping[str, str], before: Mapping[str, str]) -> None:
    shipped = shipped_texts()
    for name, text in texts.items():
        if text != before[name] and (faults := faults_in(name, text, shipped)):
            raise DraftRefused(faults)


def _save(
    texts: Mapping[str, str],
    base: Version | None,
    reason: str,
    by: Staff,
    mends_checkin: int | None = None,
    *,
    supersedes: Version | None = None,
) -> Version:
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
            mends_checkin=mends_checkin,
        )
        if supersedes:
            still_a_draft = {"published_at": None, "discarded_at": None, "superseded_by": None}
            versions.filter(pk=supersedes.pk, **still_a_draft).update(superseded_by=version)
        audit.record(by, f"saved version {version.number} of the red flags and wording")
    return version
