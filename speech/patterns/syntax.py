"""Compile one line of the pattern language, given the word classes of its file."""

import re
from difflib import get_close_matches
from math import inf
from operator import attrgetter

from speech.errors import AuthoringError
from speech.patterns.built_in import FOUND, RESERVED, finder
from speech.patterns.parts import (
    Choice,
    Near,
    Part,
    Phrases,
    Run,
    RunItem,
    Unpaused,
    WithContext,
    parts_of,
)
from speech.patterns.wordings import spelt_out, wordings_of
from speech.spoken_forms import SpokenForms

Classes = dict[str, list[tuple[int, str]]]  # name -> [(line number, text)]

CLASS_NAME = r"[A-Z][A-Z0-9]+(?:[-_][A-Z0-9]+)*"
_LINK = r"(?:then within \d+ words?|within \d+ words? of|in the same (?:turn|sentence|clause) as)\b"
_CONDITION = r"(?:(?:unless|when) (?:followed by|after|near)|unless|without a pause)\b"
_WORD = r"[^\W_]+(?:['’-][^\W_]+)*\*?"
_TOKEN = re.compile(
    rf"({_LINK})|({_CONDITION})|({CLASS_NAME}\b)|({_WORD}(?:/{_WORD})*)|(\.\.\.|\S)"
)
_IS_LINK, _IS_CONDITION, _IS_CLASS, _IS_WORD, _IS_MARK = 1, 2, 3, 4, 5

_DOTS_GAP, _NEAR_GAP, _WIDEST_GAP, _DEEPEST = 3, 5, 30, 20
MOST_PARTS = 5000  # in one line or class, with every class that it uses written out
_SIDES = {
    "": (inf, inf),
    "near": (_NEAR_GAP, _NEAR_GAP),
    "after": (0, -1),
    "followed by": (-1, 0),
}


class Compiler:
    """Compiles the lines of one file, given its word classes and the shared ones."""

    def __init__(self, classes: Classes, forms: SpokenForms, shared: Classes | None = None) -> None:
        self.classes, self.forms = classes, forms
        self.compiled = dict(RESERVED)
        self.phrase_sets: dict[frozenset[str], Phrases] = {}
        self._open: list[str] = []
        self._sizes: dict[Part, int] = {}
        # Shared classes are compiled apart, so that this file's classes change nothing in them.
        self._shared = None if shared is None else Compiler(shared, forms)
        for name, lines in classes.items():
            if name in RESERVED:
                raise AuthoringError(lines[0][0], f"{name} is built in. Choose another name.")
            self.word_class(name, lines[0][0])

    def line(self, number: int, text: str) -> Part:
        return self.within_limit(_Line(self, number, text).whole(), number)

    def word_class(self, name: str, number: int) -> Part:
        if name in self.compiled:
            return self.compiled[name]
        if name not in self.classes:
            return self._not_its_own(name, number)
        if name in self._open:
            raise AuthoringError(number, f"The word class {name} is made from itself.")
        if len(self._open) > _DEEPEST:
            raise AuthoringError(number, "Too many word classes are made from one another.")
        self._open.append(name)
        lines = self.classes[name]
        whole = self.choice([self.line(*line) for line in lines])
        self.compiled[name] = self.within_limit(whole, lines[0][0])
        self._open.pop()
        return whole

    def _not_its_own(self, name: str, number: int) -> Part:
        shared = self._shared.compiled if self._shared else {}
        if name in shared:
            return shared[name]
        if finder(name):
            return self.phrases(frozenset({name}))
        close = get_close_matches(name, [*self.classes, *shared, *RESERVED, *FOUND], 1)
        advice = f"Did you mean {close[0]}?" if close else "Put plain words in small letters."
        raise AuthoringError(number, f"There is no word class called {name}. {advice}")

    def within_limit(self, part: Part, number: int) -> Part:
        if self._size(part) > MOST_PARTS:
            raise AuthoringError(
                number,
                f"Written out in full, this has more than {MOST_PARTS:,} parts. "
                "Use fewer word classes inside one another.",
            )
        return part

    def _size(self, part: Part) -> int:
        if part not in self._sizes:
            if isinstance(part, Phrases):
                self._sizes[part] = 1 + max(phrase.count(" ") for phrase in part.phrases)
            else:
                self._sizes[part] = 1 + sum(map(self._size, parts_of(part)))
        return self._sizes[part]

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
                piece = WithContext(
                    part(piece), part(self.linked()), keyword == "when", *_SIDES[side]
                )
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
        fixed = spelt_out(steps, self.compiler.forms)
        return fixed or Run([RunItem(part(step[0]), *step[1:]) for step in steps])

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
        wordings = wordings_of(text, self.compiler.forms)
        if "" in wordings:
            raise self.fault(f"“{text}” has a filler, and fillers are dropped before matching.")
        if not text.islower() and re.search(r"/[A-Z]{2}", text):
            raise self.fault("“/” joins single words. Write (word, CLASS) to offer a word class.")
        return wordings
