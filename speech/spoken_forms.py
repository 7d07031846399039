"""The table of contractions, fillers, dialect and mishearings, read from `spoken-forms.md`."""

from dataclasses import dataclass
from functools import cache

from references.files import shipped_text

Words = tuple[str, ...]

_UNITS = "zero one two three four five six seven eight nine"
_TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
NUMBER_WORDS = frozenset(f"{_UNITS} {_TEENS} {_TENS} hundred thousand".split())


@dataclass(frozen=True, slots=True)
class Rewrite:
    """A form that depends on the words around it."""

    heard: list[str]
    meant: Words
    before: frozenset[str]
    between_pauses: bool


@dataclass(frozen=True, slots=True)
class SpokenForms:
    words: dict[str, Words]
    rewrites: dict[str, list[Rewrite]]  # by first word, the most particular first


@cache
def spoken_forms() -> SpokenForms:
    forms = SpokenForms(_numbers(), {})
    for line in shipped_text("spoken-forms.md").splitlines():
        if not line.startswith("- "):
            continue
        left, right = line[2:].split(" → ")
        right, _, following = right.partition(", before: ")
        right, alone, _ = right.partition(", between pauses")
        meant = () if right == "(nothing)" else tuple(right.split())
        before = frozenset(following.replace(",", " ").split())
        for form in left.split(", "):
            heard = form.split()
            # Fillers wait for the second pass, which must see "uh huh" whole.
            if len(heard) == 1 and meant and not before and not alone:
                forms.words[form] = meant
            else:
                rewrite = Rewrite(heard, meant, before, bool(alone))
                forms.rewrites.setdefault(heard[0], []).append(rewrite)
    for rewrites in forms.rewrites.values():
        rewrites.sort(key=lambda rewrite: (-len(rewrite.heard), not rewrite.before))
    return forms


def _numbers() -> dict[str, Words]:
    units = _UNITS.split()
    said: list[Words] = [(word,) for word in units + _TEENS.split()]
    for tens in _TENS.split():
        said += [(tens,), *((tens, unit) for unit in units[1:])]
    return {str(number): words for number, words in enumerate(said)}
