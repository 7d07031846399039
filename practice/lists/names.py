"""Names as they should be said and shown."""

import re
import unicodedata

from practice.spelling import folded

_TITLES = {
    "mr", "mrs", "ms", "miss", "mx", "master", "mstr", "dr", "doctor", "prof", "professor",
    "rev", "revd", "reverend", "sir", "dame", "lady", "lord", "fr", "father", "sister",
    "capt", "captain", "col", "major", "cllr", "rabbi", "hon",
    "the", "rt", "right", "very", "most", "ven", "venerable", "honourable", "canon", "bishop",
    "archdeacon", "deacon", "pastor", "imam", "mgr", "monsignor", "brother", "br", "sr", "mother",
    "baroness", "countess", "viscount", "judge", "councillor", "colonel", "lt", "lieutenant",
    "maj", "brig", "brigadier", "gen", "general", "admiral", "cdr", "commander", "sgt", "sergeant",
    "wg", "sqn", "ldr", "flt", "gp", "madam", "mme",
}  # fmt: skip
# These begin a surname of several words.
_PARTICLES = {
    "al", "ap", "bin", "da", "de", "del", "della", "den", "der", "di", "dos", "du", "el",
    "la", "le", "mac", "mc", "ni", "ní", "ó", "st", "ten", "ter", "van", "von",
}  # fmt: skip
_HONOURS = {
    "jr", "jnr", "sr", "snr", "mbe", "obe", "cbe", "kbe", "dbe", "bem", "jp", "phd", "esq", "retd",
}  # fmt: skip
_STRAIGHTENED = str.maketrans("‘’ʼ`´‐‑–", "'''''---")
_BRACKETED = re.compile(r"\([^()]*\)")
# A former name, or another name, after her own.
_OTHER_NAME = re.compile(
    r"(?<=\w)[ ,]+(?:n[eé]e|né|formerly|previously|aka|known as)[ .:]+[^,]*", re.IGNORECASE
)
_LETTERS = re.compile(r"[^\W\d_]+")
_NAME = re.compile(r"'?[^\W\d_](?:[^\W\d_]|[ '.\-\u0300-\u036f])*")
# UTF-8 that was opened as Windows-1252 and saved again.
_GARBLED = re.compile("[ÃÅ][ªµº¼½¾¹²³ˆŠšŒœŽžŸƒ]")
_LONGEST = 60


def read_first_name(text: str) -> str | None:
    return _finished(_without_titles(_tidied(text).split(), keep=1))


def read_surname(text: str) -> str | None:
    return _finished(_tidied(text).split())


def reads_two_ways(text: str) -> bool:
    """ "FINCH ADA" has no comma, title or change of case to show which is the surname."""
    name = _tidied(text)
    words = name.split()
    return name.isupper() and "," not in name and len(words) > 1 and not is_title(words[0])


def is_title(word: str) -> bool:
    return _bare(word) in _TITLES


def split_full_name(text: str, *, surname_first: bool = False) -> tuple[str | None, str | None]:
    """First name and surname, from "Mrs Ada May Finch", "FINCH, Ada (Mrs)" or "FINCH Ada"."""
    before, comma, after = _tidied(text).partition(",")
    if surname_first and reads_two_ways(text):
        words = before.split()
        length = next((at for at, word in enumerate(words, 1) if _bare(word) not in _PARTICLES), 1)
        before, comma, after = " ".join(words[:length]), ",", " ".join(words[length:])
    if comma and not (after and set(map(_bare, after.replace(",", " ").split())) <= _HONOURS):
        given = _without_titles(after.replace(",", " ").split(), keep=0)
        return _finished(given[:1]), _finished(_without_titles(before.split(), keep=1))
    words = _without_titles(before.split(), keep=0)
    while len(words) > 2 and _bare(words[-1]) in _HONOURS:
        words.pop()
    if len(words) < 2:
        return None, None
    capitals = [word for word in words if _is_capitals(word)]
    others = _without_titles([word for word in words if not _is_capitals(word)], keep=0)
    if capitals and others and words[-1] in capitals and words[0] in others:
        return _finished(others[:1]), _finished(words[_surname_start(words, capitals[0]) :])
    if capitals and others:
        return _finished(others[:1]), _finished(capitals)
    return _finished(words[:1]), _finished(words[_surname_start(words, words[-1]) :])


def is_same_first_name(one: str, other: str) -> bool:
    """Middle names come and go between exports."""
    return one == other or folded(one.partition(" ")[0]) == folded(other.partition(" ")[0])


def _surname_start(words: list[str], known_part: str) -> int:
    start = words.index(known_part, 1)
    while start > 1 and _bare(words[start - 1]) in _PARTICLES:
        start -= 1
    return start


def _tidied(text: str) -> str:
    plain = unicodedata.normalize("NFC", text).translate(_STRAIGHTENED)
    return _OTHER_NAME.sub("", _BRACKETED.sub(" ", plain))


def _bare(word: str) -> str:
    return word.lower().rstrip(".")


def _is_capitals(word: str) -> bool:
    """McALLISTER counts, and an initial does not."""
    return word.removeprefix("Mc").removeprefix("Mac").isupper() and len(_bare(word)) > 1


def _without_titles(words: list[str], keep: int) -> list[str]:
    while len(words) > keep and is_title(words[0]):
        words = words[1:]
    return words


def _finished(words: list[str]) -> str | None:
    name = " ".join(words).rstrip(".")
    if len(name) > _LONGEST or not _NAME.fullmatch(name) or _GARBLED.search(name):
        return None
    # Mixed case is someone's own spelling: de Souza, MacKay.
    return " ".join(
        _recased(word) if name.islower() or _is_capitals(word) else word for word in words
    )


def _recased(word: str) -> str:
    if word.startswith("Mac"):
        return "Mac" + _recased(word[3:])
    return _LETTERS.sub(lambda part: _capitalised(part[0]), word)


def _capitalised(part: str) -> str:
    if part.lower().startswith("mc"):
        return "Mc" + part[2:].capitalize()
    return part.capitalize()
