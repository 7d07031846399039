"""Putting a version into use, and the clinician's sign-off."""

import re
from dataclasses import asdict, dataclass
from functools import lru_cache

from django.db import transaction

from practice import audit, clock
from practice.errors import NotAllowed
from practice.models import Job, Practice, Staff
from practice.settings_changes import locked_practice
from references import guide, second_reader
from references.editing.draft_checks import faults_in, why_sign_off
from references.editing.versions import current_digest, current_edition, edition_at, version_in_use
from references.loader import RED_FLAGS, digest_of, load, shipped_texts
from references.models import SignOff, Version
from references.second_reader import SecondReader


@dataclass(frozen=True)
class StepsToPublish:
    """What lies between a draft and its use."""

    is_behind: bool  # another version has been published since it was begun
    needs_replay: bool
    sign_off_reasons: list[str]


def steps_to_publish(draft: Version) -> StepsToPublish:
    in_use = version_in_use(draft.practice)
    is_replayed = draft.replay is not None and draft.replay.state == Job.State.DONE
    reasons = why_sign_off(load(edition_at(in_use).texts), load(edition_at(draft).texts))
    return StepsToPublish(
        is_behind=draft.base != in_use,
        needs_replay=RED_FLAGS in draft.difference and not is_replayed,
        sign_off_reasons=reasons,
    )


def publish(draft: Version, *, by: Staff, clinician: str = "") -> None:
    """Calls that begin from now on use it. `clinician` is who has signed it off, if anyone."""
    standing = steps_to_publish(draft)  # before the transaction, since it compiles both lists
    if standing.needs_replay:
        raise NotAllowed("Replay this version over past calls first.")
    with transaction.atomic():
        practice = locked_practice(by)
        if not practice.versions.get(pk=draft.pk).is_draft:
            raise NotAllowed(f"Version {draft.number} is no longer a draft.")
        if standing.is_behind or draft.base != version_in_use(practice):
            raise NotAllowed("A version has been published since this one was begun.")
        # Until the first sign-off nobody is rung, and that one is of the whole text.
        if standing.sign_off_reasons and practice.signed_off_at and not clinician:
            raise NotAllowed("A clinician must sign this version off first.")
        practice.versions.filter(pk=draft.pk).update(published_at=clock.now(), published_by=by)
        audit.record(by, f"published version {draft.number} of the red flags and wording")
        if clinician:
            sign_off(edition_at(draft).digest, clinician=clinician, by=by)


@transaction.atomic
def sign_off(digest: str, *, clinician: str, by: Staff) -> None:
    """Record that a clinician agrees to the text in use, which `digest` shows that they read."""
    _check_is_a_name(clinician)
    practice = locked_practice(by)
    if digest != current_digest(practice):
        raise NotAllowed("The text has changed since this page was opened. Read it again.")
    now = clock.now()
    practice.sign_offs.create(
        version=version_in_use(practice),
        digest=digest,
        shipped_digest=shipped_digest(),
        urgent_advice=practice.urgent_advice,
        reader_version=reader_version(),
        reader_verdicts=verdicts_on_the_guide(second_reader.installed()),
        clinician=clinician,
        recorded_by=by,
        at=now,
    )
    Practice.objects.filter(pk=practice.pk).update(
        signed_off_at=now, signed_off_digest=shipped_digest()
    )
    audit.record(by, "recorded a clinician's sign-off of the red flags and wording")


def reader_version() -> str:
    """Blank if the second reader is missing, so that the list decides alone."""
    return second_reader.version() if second_reader.installed() else ""


@lru_cache(maxsize=1)
def verdicts_on_the_guide(reader: SecondReader | None) -> dict[str, dict[str, str]]:
    sentences = (each for topic in guide.topics() for each in topic.sentences)
    verdicts = {each: reader.read(each) for each in sentences} if reader else {}
    return {sentence: asdict(each) for sentence, each in verdicts.items() if each}


def _check_is_a_name(clinician: str) -> None:
    """A role or a registration number may follow, after a comma or in brackets."""
    name = re.split(r"[,(]", clinician.casefold())[0]
    words = [word for word in re.split(r"[\s.]+", name) if sum(map(str.isalpha, word)) > 1]
    if len(words) < 2 or not {"me", "myself", "the"}.isdisjoint(words):
        cause = (
            "Give the clinician's first name and surname, or title and surname. "
            "An initial is not enough."
        )
        raise NotAllowed(cause, "clinician")


def latest_sign_off(practice: Practice) -> SignOff | None:
    return practice.sign_offs.select_related("recorded_by").order_by("pk").last()


def shipped_digest() -> str:
    """All of HoldFor's own that a sign-off covers: its texts, and the second reader's version."""
    return _digest((*shipped_texts().items(), ("second reader", second_reader.version())))


@lru_cache(maxsize=1)
def _digest(parts: tuple[tuple[str, str], ...]) -> str:
    return digest_of(dict(parts))


def awaits_sign_off(practice: Practice) -> bool:
    """Whether an upgrade has changed what the clinician agreed to. It needs no query."""
    return practice.signed_off_at is not None and practice.signed_off_digest != shipped_digest()


def misfits(practice: Practice) -> list[str]:
    """Where a Practice's changes and a newer HoldFor's text no longer agree."""
    edition, shipped = current_edition(practice), shipped_texts()
    text = edition.texts[RED_FLAGS]
    faults = faults_in(RED_FLAGS, text, shipped) if text != shipped[RED_FLAGS] else []
    return [*edition.left_out, *map(str, faults)]
