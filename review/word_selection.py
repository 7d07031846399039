"""Which of her words a Reviewer may pass on: a run of whole ones, that keeps their meaning."""

import re
from bisect import bisect_right

from practice.errors import NotAllowed
from references.language import normalise, shipped_patterns
from speech.patterns.matching import Match
from speech.tokens import Speech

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
    speech = normalise(carried)
    matches = shipped_patterns("word-checks.md").find(speech)
    causes = [_lost_negation(speech, matches, *span) for span in spans]
    if "" in causes:
        return carried[slice(*spans[causes.index("")])]
    raise NotAllowed(
        f"That leaves out a “no” or “not”, which changes the meaning. {causes[0]}", "words"
    )


def _straight(text: str) -> str:
    return text.replace("’", "'")


def _lost_negation(speech: Speech, matches: list[Match], start: int, end: int) -> str:
    """What to do about a negation that the cut leaves out, or "" if there is none."""
    word_ends = [stop for _, stop in speech.spans]
    first, following = bisect_right(word_ends, start), bisect_right(word_ends, end)
    joins = [match.word_range.start for match in matches if match.group == "joins clauses"]
    edges = {0, *speech.clause_ends, *joins}
    clause_start = max(edge for edge in edges if edge <= first)
    negations = [match.word_range.start for match in matches if match.group == "negation"]
    if any(clause_start <= at < first for at in negations):
        return "Start earlier."
    # By span, since "isn't" is two words here and one as she said it.
    if following not in edges and any(
        at >= following and speech.spans[at][0] == speech.spans[following][0] for at in negations
    ):
        return "End later."
    return ""
