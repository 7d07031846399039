"""Put the Hindi and Telugu words of a turn into English, one for one, from a table."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import groupby

from speech.spoken_forms import Words
from speech.tokens import Speech

_SOUNDS = (("ee", "i"), ("oo", "u"), ("w", "v"), ("th", "t"), ("dh", "d"))
_LOOSE_FROM = 5  # letters: a shorter word must be spelt as it is listed
_LONGEST_PHRASE = 3
_DROPPED_VOWELS = ("", "u", "i", "\u0c41", "\u0c3f")  # in Telugu, before an ending


class Translator:
    def __init__(self, table: str, standard_words: Callable[[str], Words]) -> None:
        self._exact: dict[str, Words] = {}
        self._endings: dict[str, Words] = {}
        for line in table.splitlines():
            if line.startswith("| ") and not line.startswith("| Meaning"):
                meaning, *languages = line[1:-1].split("|")
                for spelling in filter(str.strip, ",".join(languages).split(",")):
                    kind = self._endings if spelling.strip()[0] == "-" else self._exact
                    kind[" ".join(standard_words(spelling))] = standard_words(meaning)
        self._loose = {_loosen(s): it for s, it in self._exact.items() if len(s) >= _LOOSE_FROM}
        self._openings = {phrase.split()[0] for phrase in self._loose if " " in phrase}
        self._meaning = lru_cache(maxsize=20_000)(self._look_up)
        self._may_be_listed = lru_cache(maxsize=20_000)(
            lambda word: _loosen(word) in self._openings or bool(self._look_up(word))
        )

    def translate(self, speech: Speech) -> Speech:
        """The same turn comes back if it is all in English."""
        if not any(map(self._may_be_listed, speech.words)):
            return speech
        return speech.reworded(list(self._changes(speech.words)))

    def _changes(self, words: Words) -> Iterator[tuple[range, Words]]:
        done = 0
        for at, word in enumerate(words):
            longest = _LONGEST_PHRASE if _loosen(word) in self._openings else 1
            for end in range(min(at + longest, len(words)), at, -1):
                if at >= done and (meaning := self._meaning(" ".join(words[at:end]))):
                    done = end
                    yield range(at, end), meaning

    def _look_up(self, phrase: str, endings_left: int = 2) -> Words:
        loosely = self._loose.get(_loosen(phrase)) if len(phrase) >= _LOOSE_FROM else None
        if meaning := self._exact.get(phrase) or loosely:
            return meaning
        for ending, added in self._endings.items():
            for vowel in _DROPPED_VOWELS if endings_left and phrase.endswith(ending) else ():
                if stem := self._look_up(phrase.removesuffix(ending) + vowel, endings_left - 1):
                    return stem + added
        return ()


@lru_cache(maxsize=20_000)
def _loosen(phrase: str) -> str:
    for spelling, sound in _SOUNDS:
        phrase = phrase.replace(spelling, sound)
    return "".join([letter for letter, _ in groupby(phrase)])
