"""Names as they should be said and shown."""

import re
import unicodedata

_TITLES = {
    "mr", "mrs", "ms", "miss", "mx", "master", "mstr", "dr", "doctor", "prof", "professor",
    "rev", "revd", "reverend", "sir", "dame", "lady", "lord", "fr", "father", "sister",
    "capt", "captain", "col", "major", "cllr", "rabbi", "hon",
}  # fmt: skip
# These begin a surname of several words.
_PARTICLES = {
    "al", "ap", "bin", "da", "de", "del", "della", "den", "der", "di", "dos", "du", "el",
    "la", "le", "mac", "mc", "ni", "ní", "ó", "st", "ten", "ter", "van", "von",
}  # fmt: skip
_HONOURS = {"jr", "jnr", "sr", "snr", "mbe", "obe", "cbe"}
_STRAIGHTENED = str.maketrans("‘’ʼ`´‐‑–", "'''''---")
_BRACKETED = re.compile(r"\([^()]*\)")
_LETTERS = re.compile(r"[^\W\d_]+")
_NAME = re.compile(r"'?[^\W\d_](?:[^\W\d_]|[ '.\-\u0300-\u036f])*")
# UTF-8 that was opened as Windows-1252 and saved again.
_GARBLED = re.compile("[ÃÅ][ªµº¼½¾¹²³ˆŠšŒœŽžŸƒ]")
_LONGEST = 60


def read_first_name(text: str) -> str | None:
    return _finished(_without_titles(_tidied(text).split(), keep=1))


def read_surname(text: str) -> str | None:
    return _finished(_tidied(text).split())


def split_full_name(text: str) -> tuple[str | None, str | None]:
    """First name and surname, from "Mrs Ada May Finch", "FINCH, Ada (Mrs)" or "FINCH Ada"."""
    before, comma, after = _tidied(text).partition(",")
    if comma and _bare(after.strip()) not in _HONOURS:
        given = _without_titles(after.replace(",", " ").split(), keep=0)
        return _finished(given[:1]), _finished(_without_titles(before.split(), keep=1))
    words = _without_titles(before.split(), keep=0)
    if len(words) > 2 and _bare(words[-1]) in _HONOURS:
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


def folded(name: str) -> str:
    """For comparing: two systems rarely agree on accents, case and punctuation."""
    return "".join(filter(str.isalpha, unicodedata.normalize("NFKD", name).casefold()))


def is_same_first_name(one: str, other: str) -> bool:
    """Middle names come and go between exports."""
    return one == other or folded(one.partition(" ")[0]) == folded(other.partition(" ")[0])


def _surname_start(words: list[str], known_part: str) -> int:
    start = words.index(known_part, 1)
    while start > 1 and _bare(words[start - 1]) in _PARTICLES:
        start -= 1
    return start


def _tidied(text: str) -> str:
    return _BRACKETED.sub(" ", unicodedata.normalize("NFC", text).translate(_STRAIGHTENED))


def _bare(word: str) -> str:
    return word.lower().rstrip(".")


def _is_capitals(word: str) -> bool:
    """McALLISTER counts, and an initial does not."""
    return word.removeprefix("Mc").removeprefix("Mac").isupper() and len(_bare(word)) > 1


def _without_titles(words: list[str], keep: int) -> list[str]:
    while len(words) > keep and _bare(words[0]) in _TITLES:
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
