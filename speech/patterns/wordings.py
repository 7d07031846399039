"""The fixed words of a pattern, in the standard form that speech is put into."""

import re
from collections.abc import Sequence
from functools import lru_cache
from math import prod

from speech.spoken_forms import SpokenForms
from speech.tokeniser import UNKNOWN, tokenise

_DROPPED_G = re.compile(r"\w{3}in\b")
_MOST_SPELT_OUT = 12  # a run with more wordings than this is matched step by step


def spelt_out(
    steps: Sequence[tuple[object, int, bool]], forms: SpokenForms
) -> frozenset[str] | None:
    """Every wording of a run of fixed words, if they are few."""
    fixed = [
        piece | {""} if optional else piece
        for piece, gap, optional in steps
        if isinstance(piece, frozenset) and not gap and len(piece) <= _MOST_SPELT_OUT
        if not any(phrase.isupper() for phrase in piece)
    ]
    if len(fixed) < len(steps) or prod(map(len, fixed)) > _MOST_SPELT_OUT:
        return None
    wordings = [""]
    for choices in fixed:
        wordings = [f"{start} {more}".strip() for start in wordings for more in choices]
    return frozenset([_standard(wording, forms) for wording in wordings])


@lru_cache(maxsize=20_000)
def wordings_of(text: str, forms: SpokenForms) -> frozenset[str]:
    wordings: list[str] = []
    for word in text.split("/"):
        wordings += _inflections(word[:-1].lower()) if word.endswith("*") else [word]
    return frozenset([_standard(wording, forms) for wording in wordings])


def _standard(phrase: str, forms: SpokenForms) -> str:
    words = phrase.split()
    plain = phrase.isascii() and phrase.islower() and phrase.replace(" ", "").isalpha()
    plain = plain and not _DROPPED_G.search(phrase)
    if plain and forms.words.keys().isdisjoint(words) and forms.rewrites.keys().isdisjoint(words):
        return phrase
    return " ".join(tokenise(phrase, forms, edge=UNKNOWN)[0])


def _inflections(word: str) -> list[str]:
    if word.endswith("e"):
        return [word, word + "s", word + "d", word[:-1] + "ing", word + "ing"]
    if re.search("[^aeiou]y$", word):
        return [word, word[:-1] + "ies", word[:-1] + "ied", word + "ing"]
    plural = word + ("es" if word.endswith(("s", "x", "z", "ch", "sh", "o")) else "s")
    stems = [word, word + word[-1]] if re.search("[^aeiou][aeiou][^aeiouwxy]$", word) else [word]
    return [word, plural, *(stem + ending for stem in stems for ending in ("ed", "ing"))]
