"""Which text a Practice's calls run from now, and which an earlier call ran from."""

from functools import lru_cache
from typing import Any

from django.db.models import QuerySet

from practice import clock
from practice.models import Practice
from practice.prepared import prepared
from references.editing.editions import Edition, edition_of
from references.loader import References, load
from references.models import Snapshot, Version


def _published(practice_id: int) -> QuerySet[Version]:
    return (
        Version.objects.filter(practice=practice_id).exclude(published_at=None).order_by("-number")
    )


def version_in_use(practice: Practice) -> Version | None:
    """None is the shipped text."""
    return _published(practice.pk).first()


def edition_at(version: Version | None) -> Edition:
    return edition_of(version.changes if version else {})


@prepared
def _changes_in_use(practice_id: int) -> QuerySet[Version, Any]:
    return _published(practice_id).values_list("changes", flat=True)[:1]


@prepared
def _snapshots(practice_id: int, digest: str) -> QuerySet[Snapshot, int]:
    return Snapshot.objects.filter(practice=practice_id, digest=digest).values_list("pk", flat=True)


def current_edition(practice: Practice) -> Edition:
    return edition_of(next(iter(_changes_in_use(practice.pk)), {}))


def current_digest(practice: Practice) -> str:
    """Keep today's text, so that a call can go on with it whatever is edited meanwhile."""
    edition = current_edition(practice)
    if not _snapshots(practice.pk, edition.digest):
        snapshot = Snapshot(
            practice=practice, digest=edition.digest, texts=edition.texts, first_used_at=clock.now()
        )
        Snapshot.objects.bulk_create([snapshot], ignore_conflicts=True)
    return edition.digest


@prepared
def _latest_digest(practice_id: int) -> QuerySet[Snapshot, str]:
    newest_first = Snapshot.objects.filter(practice=practice_id).order_by("-pk")
    return newest_first.values_list("digest", flat=True)[:1]


def latest_used(practice: Practice) -> References | None:
    return next(map(references_for, _latest_digest(practice.pk)), None)


@lru_cache(maxsize=256)
def references_for(digest: str) -> References:
    return load(Snapshot.objects.filter(digest=digest).values_list("texts", flat=True)[0])
