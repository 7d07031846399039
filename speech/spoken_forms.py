"""The table of contractions, fillers, dialect and mishearings, which says how to write its rows."""

from collections import defaultdict
from dataclasses import dataclass, field

Words = tuple[str, ...]

_UNITS = "zero one two three four five six seven eight nine"
_TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_ORDINALS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth "
    "fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth thirtieth"
)
CARDINALS = dict(
    zip(f"{_UNITS} {_TEENS} {_TENS}".split(), [*range(20), *range(20, 100, 10)], strict=True)
)
ORDINALS = dict(zip(_ORDINALS.split(), [*range(1, 21), 30], strict=True))
NUMBER_WORDS = frozenset({*CARDINALS, "hundred", "thousand"})
PAUSE = "PAUSE"


@dataclass(frozen=True, slots=True)
class Rewrite:
    """A form that depends on the words around it."""

    heard: list[str]
    meant: Words
    before: frozenset[str]
    after: frozenset[str]
    not_after: frozenset[str]
    between_pauses: bool


@dataclass(frozen=True, slots=True, eq=False)
class SpokenForms:
    words: dict[str, Words]
    # By first word, the most particular first.
    rewrites: dict[str, list[Rewrite]] = field(default_factory=dict)
    fillers: set[str] = field(default_factory=set)  # the first word of each
    # The phrases of each role that bears on pauses, with the words that must come next, if any.
    roles: dict[str, dict[str, frozenset[str]]] = field(default_factory=lambda: defaultdict(dict))


def read_spoken_forms(table: str) -> SpokenForms:
    forms = SpokenForms(_numbers())
    for line in table.splitlines():
        if line.startswith("- "):
            _add_row(forms, *line[2:].split(" → "))
    for rewrites in forms.rewrites.values():
        rewrites.sort(key=lambda rewrite: (-len(rewrite.heard), not rewrite.before))
    return forms


def _add_row(forms: SpokenForms, left: str, right: str) -> None:
    right, _, following = right.partition(", before: ")
    right, _, barred = right.partition(", not after: ")
    right, _, preceding = right.partition(", after: ")
    right, alone, _ = right.partition(", between pauses")
    meant = () if right == "(nothing)" else tuple(right.split())
    before, after, not_after = _listed(following), _listed(preceding), _listed(barred)
    for form in left.replace("NUMBER", ", ".join(CARDINALS)).split(", "):
        heard = form.split()
        if right.startswith("(") and meant:
            role = forms.roles[right.strip("()")]
            role[form] = before | role.get(form, frozenset())
        elif len(heard) == 1 and meant and not (before or after or not_after or alone):
            forms.words[form] = meant
        else:  # Fillers are among these, since "uh huh" must be seen whole.
            rewrite = Rewrite(heard, meant, before, after, not_after, bool(alone))
            forms.rewrites.setdefault(heard[0], []).append(rewrite)
            if not meant:
                forms.fillers.add(heard[0])


def _listed(words: str) -> frozenset[str]:
    return frozenset(words.replace("NUMBER", " ".join(CARDINALS)).replace(",", " ").split())


def _numbers() -> dict[str, Words]:
    """Digits as they are spoken: 25, 21st, and the 05 and 00 of a clock."""
    cardinal = {number: word for word, number in CARDINALS.items()}
    ordinal = {number: word for word, number in ORDINALS.items()}

    def spelt(number: int, names: dict[int, str]) -> Words:
        units = number % 10
        return (names[number],) if number in names else (cardinal[number - units], names[units])

    forms = {str(number): spelt(number, cardinal) for number in range(100)}
    forms |= {f"0{number}": ("zero", cardinal[number]) for number in range(1, 10)}
    for ending in ("st", "nd", "rd", "th"):
        for number in range(1, 32):
            forms[f"{number}{ending}"] = forms[f"{number:02}{ending}"] = spelt(number, ordinal)
    return forms | {"00": ("oclock",)}
