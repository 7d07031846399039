"""Compile one line of the pattern language, which `speech.patterns.matching` describes."""

import re
from difflib import get_close_matches
from functools import lru_cache
from math import inf, prod
from operator import attrgetter

from speech.errors import AuthoringError
from speech.patterns.parts import (
    DIGITS,
    HER_NAME,
    Choice,
    Landmark,
    Near,
    Part,
    Phrases,
    Provided,
    Run,
    Step,
    Unpaused,
)
from speech.spoken_forms import NUMBER_WORDS, spoken_forms
from speech.tokens import normalise

CLASS_NAME = r"[A-Z][A-Z0-9]+(?:[-_][A-Z0-9]+)*"
_LINK = r"(?:then within \d+ words?|within \d+ words? of|in the same (?:turn|sentence|clause) as)\b"
_CONDITION = r"(?:(?:unless|when) (?:followed by|after|near)|unless|without a pause)\b"
_WORD = r"[^\W_]+(?:['’-][^\W_]+)*\*?"
_TOKEN = re.compile(
    rf"({_LINK})|({_CONDITION})|({CLASS_NAME}\b)|({_WORD}(?:/{_WORD})*)|(\.\.\.|\S)"
)
_DROPPED_G = re.compile(r"\w{3}in\b")
_IS_LINK, _IS_CONDITION, _IS_CLASS, _IS_WORD, _IS_MARK = 1, 2, 3, 4, 5

_DOTS_GAP, _NEAR_GAP, _WIDEST_GAP, _DEEPEST = 3, 5, 30, 20
_MOST_SPELT_OUT = 12  # a run with more wordings than this is matched step by step
_SIDES = {
    "": (inf, inf, True),
    "near": (_NEAR_GAP, _NEAR_GAP, True),
    "after": (0, -1, False),
    "followed by": (-1, 0, False),
}
_BUILT_IN: dict[str, Part] = {
    "START": Landmark(lambda speech: [(0, 0)]),
    "END": Landmark(lambda speech: [(len(speech.words), len(speech.words))]),
    "PAUSE": Landmark(lambda speech: [(end, end) for end in (0, *speech.clause_ends)]),
    "QUESTION-MARK": Landmark(lambda speech: [(end, end) for end in speech.question_ends]),
    "WORD": Landmark(lambda speech: [(at, at + 1) for at in range(len(speech.words))]),
    "NAME": Phrases.of(frozenset({HER_NAME})),
    "NUMBER": Phrases.of(NUMBER_WORDS | {DIGITS}),
}


class Compiler:
    """Compiles the lines of one file, given its word classes as name -> [(line number, text)]."""

    def __init__(self, classes: dict[str, list[tuple[int, str]]]) -> None:
        self.classes = classes
        self.compiled = dict(_BUILT_IN)
        self.phrase_sets = {p.phrases: p for p in _BUILT_IN.values() if isinstance(p, Phrases)}
        self._open: list[str] = []
        for name, lines in classes.items():
            if name in _BUILT_IN:
                raise AuthoringError(lines[0][0], f"{name} is built in. Choose another name.")
            self.word_class(name, lines[0][0])

    def line(self, number: int, text: str) -> Part:
        return _Line(self, number, text).whole()

    def word_class(self, name: str, number: int) -> Part:
        if name in self.compiled:
            return self.compiled[name]
        if name not in self.classes:
            close = get_close_matches(name, [*self.classes, *_BUILT_IN], 1)
            advice = f"Did you mean {close[0]}?" if close else "Put plain words in small letters."
            raise AuthoringError(number, f"There is no word class called {name}. {advice}")
        if name in self._open:
            raise AuthoringError(number, f"The word class {name} is made from itself.")
        if len(self._open) > _DEEPEST:
            raise AuthoringError(number, "Too many word classes are made from one another.")
        self._open.append(name)
        self.compiled[name] = self.choice([self.line(*line) for line in self.classes[name]])
        self._open.pop()
        return self.compiled[name]

    def phrases(self, phrases: frozenset[str]) -> Phrases:
        if phrases not in self.phrase_sets:
            self.phrase_sets[phrases] = Phrases.of(phrases)
        return self.phrase_sets[phrases]

    def part(self, piece: "Piece") -> Part:
        return self.phrases(piece) if isinstance(piece, frozenset) else piece

    def choice(self, options: "list[Piece]") -> Part:
        return self.part(self.merged(options))

    def merged(self, options: "list[Piece]") -> "Piece":
        if len(options) == 1:
            return options[0]
        fixed: set[str] = set()
        others: list[Part] = []
        for option in options:
            for piece in option.options if isinstance(option, Choice) else [option]:
                if isinstance(piece, frozenset):
                    fixed |= piece
                elif isinstance(piece, Phrases):
                    fixed |= piece.phrases
                else:
                    others.append(piece)
        if not others:
            return frozenset(fixed)
        return Choice([self.phrases(frozenset(fixed)), *others] if fixed else others)


# Fixed wordings stay plain sets for as long as they can be merged with their neighbours.
Piece = Part | frozenset[str]


class _Line:
    def __init__(self, compiler: Compiler, number: int, text: str) -> None:
        self.compiler, self.number, self.depth = compiler, number, 0
        text = " ".join(text.replace("…", "...").split())
        found = [(token.lastindex, token[0]) for token in _TOKEN.finditer(text)]
        self.tokens = [(None, ""), *reversed(found)]

    def fault(self, cause: str) -> AuthoringError:
        return AuthoringError(self.number, cause)

    def whole(self) -> Part:
        piece = self.pattern()
        if len(self.tokens) > 1:
            raise self.stray()
        return self.compiler.part(piece)

    def stray(self) -> AuthoringError:
        text = self.tokens[-1][1]
        if not text:
            return self.fault("The line ends where more words were expected.")
        if text in ")]":
            return self.fault(f"This “{text}” closes nothing, or has no words before it.")
        if text == "/":
            return self.fault("“/” joins single words. For anything else write (this, or that).")
        return self.fault(f"“{text}” has no meaning here. Use words, with commas between choices.")

    def pattern(self) -> Piece:
        part = self.compiler.part
        piece = self.linked()
        while self.tokens[-1][0] == _IS_CONDITION:
            keyword, _, side = self.tokens.pop()[1].partition(" ")
            if keyword == "without":
                piece = Unpaused(part(piece))
            else:
                piece = Provided(part(piece), part(self.linked()), keyword == "when", *_SIDES[side])
        return piece

    def linked(self) -> Piece:
        piece = self.options()
        while self.tokens[-1][0] == _IS_LINK:
            link = self.tokens.pop()[1].split()
            one, other = self.compiler.part(piece), self.compiler.part(self.options())
            if link[0] == "in":
                breaks = None if link[3] == "turn" else attrgetter(f"{link[3]}_ends")
                piece = Near(one, other, inf, breaks=breaks)
                continue
            gap = float(link[link.index("within") + 1])
            if gap > _WIDEST_GAP:
                raise self.fault(f"Beyond {_WIDEST_GAP} words, write “in the same turn as”.")
            piece = Near(one, other, gap, in_order=link[0] == "then")
        return piece

    def options(self) -> Piece:
        options = [self.run()]
        while self.tokens[-1][1] == ",":
            self.tokens.pop()
            options.append(self.run())
        return self.compiler.merged(options)

    def run(self) -> Piece:
        steps: list[tuple[Piece, int, bool]] = []
        gap = 0
        while True:
            kind, text = self.tokens[-1]
            piece: Piece
            if kind == _IS_WORD:
                piece = self.words()
            elif kind == _IS_CLASS:
                piece = self.compiler.word_class(self.tokens.pop()[1], self.number)
            elif text in ("(", "["):
                piece = self.bracketed()
            elif text == "..." and steps:
                self.tokens.pop()
                gap += _DOTS_GAP
                continue
            else:
                break
            if gap and text == "[":
                raise self.fault("“...” already allows for the words in [square brackets].")
            steps.append((piece, gap, text == "["))
            gap = 0
        if not steps or gap:
            raise self.stray()
        if all(optional for _, _, optional in steps):
            raise self.fault(
                "Words in [square brackets] are optional, and need others beside them."
            )
        if len(steps) == 1:
            return steps[0][0]
        part = self.compiler.part
        return _spelt_out(steps) or Run([Step(part(step[0]), *step[1:]) for step in steps])

    def bracketed(self) -> Piece:
        opening = self.tokens.pop()[1]
        self.depth += 1
        if self.depth > _DEEPEST:
            raise self.fault("There are too many brackets inside one another.")
        piece = self.pattern()
        if self.tokens[-1][1] != {"(": ")", "[": "]"}[opening]:
            raise (
                self.stray() if self.tokens[-1][1] else self.fault(f"A “{opening}” is not closed.")
            )
        self.tokens.pop()
        self.depth -= 1
        return piece

    def words(self) -> frozenset[str]:
        text = self.tokens.pop()[1]
        if "/" not in text and "*" not in text:
            while self.tokens[-1][0] == _IS_WORD and not {"/", "*"} & set(self.tokens[-1][1]):
                text += " " + self.tokens.pop()[1]
        wordings = _wordings(text)
        if "" in wordings:
            raise self.fault(f"“{text}” has a filler, and fillers are dropped before matching.")
        if not text.islower() and re.search(r"/[A-Z]{2}", text):
            raise self.fault("“/” joins single words. Write (word, CLASS) to offer a word class.")
        return wordings


def _spelt_out(steps: list[tuple[Piece, int, bool]]) -> frozenset[str] | None:
    """Every wording of a run of fixed words, if they are few."""
    fixed = [
        piece | {""} if optional else piece
        for piece, gap, optional in steps
        if isinstance(piece, frozenset) and not gap and piece.isdisjoint((HER_NAME, DIGITS))
    ]
    if len(fixed) < len(steps) or prod(map(len, fixed)) > _MOST_SPELT_OUT:
        return None
    wordings = [""]
    for choices in fixed:
        wordings = [f"{start} {more}".strip() for start in wordings for more in choices]
    return frozenset(map(_standard, wordings))


@lru_cache(maxsize=20_000)
def _wordings(text: str) -> frozenset[str]:
    wordings: list[str] = []
    for word in text.split("/"):
        wordings += _inflections(word[:-1].lower()) if word.endswith("*") else [word]
    return frozenset(map(_standard, wordings))


def _standard(phrase: str) -> str:
    forms = spoken_forms()
    words = phrase.split()
    plain = phrase.isascii() and phrase.islower() and phrase.replace(" ", "").isalpha()
    plain = plain and not _DROPPED_G.search(phrase)
    if plain and forms.words.keys().isdisjoint(words) and forms.rewrites.keys().isdisjoint(words):
        return phrase
    return " ".join(normalise(phrase).words)


def _inflections(word: str) -> list[str]:
    if word.endswith("e"):
        return [word, word + "s", word + "d", word[:-1] + "ing", word + "ing"]
    if re.search("[^aeiou]y$", word):
        return [word, word[:-1] + "ies", word[:-1] + "ied", word + "ing"]
    plural = word + ("es" if word.endswith(("s", "x", "z", "ch", "sh", "o")) else "s")
    stems = [word, word + word[-1]] if re.search("[^aeiou][aeiou][^aeiouwxy]$", word) else [word]
    return [word, plural, *(stem + ending for stem in stems for ending in ("ed", "ing"))]
