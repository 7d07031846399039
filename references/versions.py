"""Which text a Practice's calls run from now, and which an earlier call ran from."""

from functools import lru_cache

from practice import clock
from practice.models import Practice
from references.loader import References, digest_of, load, shipped_texts
from references.models import Snapshot


def current_texts(practice: Practice) -> dict[str, str]:
    return shipped_texts()


def current_digest(practice: Practice) -> str:
    """Keep today's text, so that a call can go on with it whatever is edited meanwhile."""
    texts = current_texts(practice)
    digest = digest_of(texts)
    if not practice.snapshots.filter(digest=digest).exists():
        snapshot = Snapshot(
            practice=practice, digest=digest, texts=texts, first_used_at=clock.now()
        )
        Snapshot.objects.bulk_create([snapshot], ignore_conflicts=True)
    return digest


@lru_cache(maxsize=256)
def references_for(digest: str) -> References:
    return load(Snapshot.objects.filter(digest=digest).values_list("texts", flat=True)[0])
