"""Turn a transcript into standard words, once, for every matcher.

    >>> normalise("Erm, I cannae, cannae catch me breath.").words
    ('i', 'can', 'not', 'catch', 'my', 'breath')

Words are in small letters, without accents or punctuation. Contractions are spelt out, numbers
below 100 become words, fillers and stutters go, and dialect and common mishearings are replaced
as `spoken-forms.md` lists. Every word remembers where it came from, so a match can be shown in
her own words.
"""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

from speech.spoken_forms import NUMBER_WORDS, Rewrite, Words, spoken_forms

Span = tuple[int, int]

_TOKEN = re.compile(
    r"(\d+(?:st|nd|rd|th)\b|\d+|[^\W\d_]+(?:['’‘ʼ`][^\W\d_]+)*)"
    r"|([!?\n]|(?<!\.)\.(?![.\d]))"  # ends a sentence
    r"|[;…—–]|[,:](?!\d)|\.{2,}|\s-"  # a pause
)
_APOSTROPHES = str.maketrans("’‘ʼ`", "''''")
_ENDINGS = {"ve": "have", "ll": "will", "re": "are", "m": "am", "d": "would", "s": "is"}
_PAUSE, _FULL_STOP = 1, 2


@dataclass(frozen=True, slots=True)
class Speech:
    """One turn. `spans[i]` is where `words[i]` stands in `text`.

    `clause_ends` and `sentence_ends` are rising word counts: 2 means "after the second word". Both
    end with `len(words)` unless there are no words. Only punctuation ends a clause.
    """

    text: str
    words: Words
    spans: tuple[Span, ...]
    clause_ends: tuple[int, ...]
    sentence_ends: tuple[int, ...]
    name: Words = ()

    @property
    def question_ends(self) -> tuple[int, ...]:
        """The `sentence_ends` that the recogniser closed with a question mark."""
        starts = [start for start, _ in self.spans] + [len(self.text)]
        return tuple(
            end for end in self.sentence_ends if "?" in self.text[starts[end - 1] : starts[end]]
        )


def normalise(text: str, name: str = "") -> Speech:
    """Read one turn. `name` is her first name, which patterns refer to as NAME."""
    called = _name_words(name) if name else ()
    heard, places, breaks = _split(text, called)
    rewrites = spoken_forms().rewrites
    words: list[str] = []
    spans: list[Span] = []
    ends: dict[int, int] = {}
    done = 0
    for at, word in enumerate(heard):
        if at < done:
            continue
        if at in breaks and words:
            ends[len(words)] = max(breaks[at], ends.get(len(words), 0))
        if word in rewrites and (rewrite := _fitting(rewrites[word], heard, at, breaks)):
            done = at + len(rewrite.heard)
            words += rewrite.meant
            spans += [(places[at][0], places[done - 1][1])] * len(rewrite.meant)
            continue
        words.append(word)
        spans.append(places[at])
        if word in words[-4:-1] and word not in NUMBER_WORDS:
            _drop_repeat(words, spans, ends)
    if words:
        ends[len(words)] = _FULL_STOP
    sentence_ends = tuple([end for end, kind in ends.items() if kind == _FULL_STOP])
    return Speech(text, tuple(words), tuple(spans), tuple(ends), sentence_ends, called)


@lru_cache(maxsize=1024)
def _name_words(name: str) -> Words:
    return normalise(name).words


def _split(text: str, name: Words) -> tuple[list[str], list[Span], dict[int, int]]:
    """The words with their places, and the punctuation that stands before each."""
    forms = spoken_forms().words
    name_is = name[-1] + "s" if name else ""
    words: list[str] = []
    places: list[Span] = []
    breaks: dict[int, int] = {}
    for token in _TOKEN.finditer(text):
        word = token[1]
        if word is None:
            kind = _FULL_STOP if token[2] else _PAUSE
            breaks[len(words)] = max(kind, breaks.get(len(words), 0))
            continue
        word = word.lower()
        if word in forms:
            meant = forms[word]
        elif word == name_is:
            meant = (name[-1], "is")
        elif word[-2:] == "in" and len(word) > 4 and word[-3] not in "aeiou'":
            meant = forms.get(word + "g", (word + "g",))
        elif word.isascii() and "'" not in word and "`" not in word:
            words.append(word)
            places.append(token.span())
            continue
        else:
            meant = _spell_out(word, forms)
        words += meant
        places += [token.span()] * len(meant)
    if "-" in text:
        return _without_false_starts(text, words, places, breaks)
    return words, places, breaks


def _spell_out(word: str, forms: dict[str, Words]) -> Words:
    if not word.isascii():
        letters = unicodedata.normalize("NFKD", word)
        word = "".join(letter for letter in letters if not unicodedata.combining(letter))
    word = word.translate(_APOSTROPHES)
    if word in forms:
        return forms[word]
    stem, _, ending = word.rpartition("'")
    if stem.endswith("n") and ending == "t" and len(stem) > 1:
        return (stem[:-1], "not")
    if stem == "t":  # "t'other"
        return ("the", ending)
    if stem and ending in _ENDINGS:
        stem = stem.replace("'", "")
        return (*forms.get(stem, (stem,)), _ENDINGS[ending])
    return (word.replace("'", ""),)


def _without_false_starts(
    text: str, words: list[str], places: list[Span], breaks: dict[int, int]
) -> tuple[list[str], list[Span], dict[int, int]]:
    """Drop the "ch" of "ch- chest"."""
    kept: list[int] = []
    moved: dict[int, int] = {}
    for at, word in enumerate(words):
        if at in breaks:
            moved[len(kept)] = max(breaks[at], moved.get(len(kept), 0))
        following = words[at + 1] if at + 1 < len(words) else ""
        broken_off = text.startswith("-", places[at][1]) and following.startswith(word)
        if not broken_off or word == following or word in NUMBER_WORDS:
            kept.append(at)
    return [words[at] for at in kept], [places[at] for at in kept], moved


def _fitting(
    rewrites: list[Rewrite], heard: list[str], at: int, breaks: dict[int, int]
) -> Rewrite | None:
    for rewrite in rewrites:
        end = at + len(rewrite.heard)
        if rewrite.before and (end >= len(heard) or heard[end] not in rewrite.before):
            continue
        if heard[at:end] != rewrite.heard:
            continue
        reach = end + 1 if rewrite.before else end
        if any(inside in breaks for inside in range(at + 1, reach)):
            continue
        if rewrite.between_pauses and not (end in breaks and (at == 0 or at in breaks)):
            continue
        return rewrite
    return None


def _drop_repeat(words: list[str], spans: list[Span], ends: dict[int, int]) -> None:
    """Drop the last one to three words if they only repeat those before them."""
    for length in (1, 2, 3):
        cut = len(words) - length
        if cut >= length and words[cut:] == words[cut - length : cut]:
            if any(ends.get(end) == _FULL_STOP for end in range(cut - length + 1, len(words))):
                return
            for end in range(cut, len(words)):
                ends.pop(end, None)
            spans[cut - 1] = (spans[cut - 1][0], spans[-1][1])
            del words[cut:], spans[cut:]
            return
