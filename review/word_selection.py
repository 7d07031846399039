"""Which of her words a Reviewer may pass on: a run of whole ones, that keeps their meaning."""

import re

from practice.errors import NotAllowed
from references.language import normalise

NEGATIONS = frozenset(
    {"no", "not", "never", "nothing", "none", "nobody", "neither", "nor", "nowhere", "without"}
    | {"hardly", "barely", "scarcely", "unable", "cannot"}
)
_CLAUSE_END = re.compile(r"[,;:.!?…—–](?!\d)|\b(?:and|but)\b", re.IGNORECASE)
# "can't", "well-being" and "2.5" are each one word.
_IN_A_WORD = re.compile(
    r"(?<=\w)\w|(?<=\w)['’\-]\w|(?<=\w['’\-])\w|(?<=\d)[.,:/]\d|(?<=\d[.,:/])\d"
)


def select_words(carried: str, chosen: str) -> str:
    """The stretch of `carried` that was chosen, exactly as she said it."""
    if not chosen.strip():
        return ""
    # Found by position, so that only her own characters can ever be spoken.
    wanted = r"\s+".join(map(re.escape, _straight(chosen).split()))
    spans = [found.span(1) for found in re.finditer(f"(?=({wanted}))", _straight(carried))]
    if not spans or not re.search(r"\w", chosen):
        raise NotAllowed("Choose only from the patient's own words, in their order.", "words")
    spans = [span for span in spans if not any(_IN_A_WORD.match(carried, at) for at in span)]
    if not spans:
        raise NotAllowed("Choose whole words.", "words")
    for start, end in spans:
        if not _follows_a_negation(carried, start):
            return carried[start:end]
    raise NotAllowed(
        "That leaves out a “no” or “not”, which changes the meaning. Start earlier.", "words"
    )


def _straight(text: str) -> str:
    return text.replace("’", "'")


def _follows_a_negation(text: str, start: int) -> bool:
    if _CLAUSE_END.match(text, start):
        return False
    clause_so_far = _CLAUSE_END.split(text[:start])[-1]
    return not NEGATIONS.isdisjoint(normalise(clause_so_far).words)
