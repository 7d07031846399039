"""Speech as a line of plain words, with every time word replaced by its meaning."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache
from itertools import groupby

from references.files import shipped_text
from references.language import normalise

_TOKEN = re.compile(
    r"\d+(?:[:./-]\d+)+|\d+(?:st|nd|rd|th)\b|\d+|(?:oh|nought)\b"
    r"|(?P<latin>[a-z]+(?:[' -](?!(?:oh|nought)\b)[a-z]+)*)|[\u0900-\u0963\u0c00-\u0c63]+"
    r"|[^\W\d_]+|[.,?]"
)
_TIDYING = (
    (re.compile(r"(?<![a-z])([ap])\. ?m\b"), r"\1m"),
    (re.compile(r"\b([ap]m)\.(?=,| (?:on|with|at|in|tomorrow|today|this|next)\b)"), r"\1"),
    (
        re.compile(r"(?<![\w'])(dr|mr|mrs|ms|prof|st|jr|[a-hj-z]|feb|aug|sept?|oct|nov|dec)\."),
        r"\1 ",
    ),
    (re.compile(r"[;…—–()]|\.\.+|(?<!\d):|:(?!\d)| -+ "), " , "),
    (
        re.compile(r"\b(one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|thirty)ish"),
        r"\1 ish",
    ),
    (re.compile(r"(?<=\d) (nd|rd|th)\b"), r"\1"),
    (re.compile(r"(\d(?:st|nd|rd|th)?)'s\b"), r"\1 is"),
    (re.compile(r"\b[a-z]-\d+\b"), "code"),
    (re.compile(r"[!।]"), " . "),
)
# Nukta and joiners vary with the keyboard, and the two nasal marks are used for each other.
_MARKS = str.maketrans({"\u093c": "", "\u200c": "", "\u200d": "", "\u0901": "\u0902", "’": "'"})
_SOUNDS = (("ee", "i"), ("oo", "u"), ("w", "v"), ("th", "t"), ("dh", "d"))
_LOOSE_FROM = 5
_LONGEST_PHRASE = 3
_COMPOUND = re.compile(r"(?<!\S)([2-9])0 ([1-9](?:st|nd|rd|th)?)(?!\S)")


@dataclass(frozen=True, slots=True)
class _Table:
    english: dict[str, str]
    others: dict[str, str]
    loose: dict[str, str]
    endings: dict[str, str]


def plain_words(text: str, *, english_only: bool) -> str:
    """ "Twenty-five past nine, I'm free" gives "25 past 9 , i am free"."""
    table, tokens = _table(), _tokens(text)
    words: list[str] = []
    position = 0
    while position < len(tokens):
        for length in range(_LONGEST_PHRASE, 0, -1):
            phrase = " ".join(tokens[position : position + length])
            meaning = table.english.get(phrase)
            if meaning is None and not english_only:
                meaning = _translate(phrase, table)
            if meaning is not None:
                break
        words.append(meaning or phrase)
        position += length
    return _COMPOUND.sub(r"\1\2", " ".join(words))


def _tokens(text: str) -> list[str]:
    text = unicodedata.normalize("NFKD", text).translate(_MARKS).lower()
    text = re.sub(r"[\u0300-\u036f]", "", text)
    text = re.sub(r"\d", lambda digit: str(int(digit[0])), text)
    for untidy, tidy in _TIDYING:
        text = untidy.sub(tidy, text)
    # Digits and other scripts are kept from the normaliser, which would spell out or drop them.
    return [
        word
        for token in _TOKEN.finditer(text)
        for word in (normalise(token[0]).words if token["latin"] else (token[0],))
    ]


def _translate(phrase: str, table: _Table, endings_left: int = 2) -> str | None:
    if meaning := table.others.get(phrase):
        return meaning
    if len(phrase) >= _LOOSE_FROM and (meaning := table.loose.get(_loosen(phrase))):
        return meaning
    if not (endings_left and phrase.endswith(tuple(table.endings))):
        return None
    for ending, added in table.endings.items():
        if phrase.endswith(ending):
            stem = phrase.removesuffix(ending)
            # A Telugu word drops its last vowel before an ending that starts with one.
            for whole in (stem, stem + "u", stem + "i", stem + "\u0c41", stem + "\u0c3f"):
                if meaning := _translate(whole, table, endings_left - 1):
                    return f"{meaning} {added}"
    return None


def _loosen(phrase: str) -> str:
    for spelling, sound in _SOUNDS:
        phrase = phrase.replace(spelling, sound)
    return "".join([letter for letter, _ in groupby(phrase)])


@cache
def _table() -> _Table:
    table = _Table({}, {}, {}, {})
    for line in shipped_text("time-words.md").splitlines():
        if not line.startswith("| ") or line.startswith("| Meaning"):
            continue
        meaning, english, hindi, telugu = (cell.strip() for cell in line[1:-1].split("|"))
        for spelling in filter(None, english.split(", ")):
            table.english[" ".join(_tokens(spelling))] = meaning
        for spelling in filter(None, (*hindi.split(", "), *telugu.split(", "))):
            phrase = " ".join(_tokens(spelling))
            if spelling.startswith("-"):
                table.endings[phrase] = meaning
            else:
                table.others[phrase] = meaning
                if len(phrase) >= _LOOSE_FROM:
                    table.loose[_loosen(phrase)] = meaning
    return table
