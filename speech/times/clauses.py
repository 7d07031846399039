"""Where one thought ends and the next begins, with or without punctuation."""

import re
from dataclasses import dataclass, replace
from datetime import timedelta

from speech.times.clock import Clock, PartOfDay
from speech.times.days import Day
from speech.times.marks import Marked, phrases

NEGATION = phrases("not|no|nothing|none|never|neither|nor|nobody|unable|without")
STRAY = phrases("STRAY")
RETRACTION = (
    "(?:i )?tell a lie|i mean|i meant|or rather"
    "|(?:better |let us )?make (?:that|it)(?= [A-Z]| at|$)"
    r"|(?:scratch|scrap|forget|ignore|strike) (?:that|me)|correction|silly me|who am i kidding"
    r"|i am (?:lying|wrong)"
    r"|what am i (?:saying|on about|like|talking about|thinking)|my (?:mistake|fault|bad|error)"
    "|(?:i )?beg (?:your )?pardon|on 2nd thoughts?|on reflection|come to think of it"
    "|i should (?:say|have said)"
    r"|that should (?:be|say|have been|read)"
)
# A "no" that is a word on its own, though no comma was heard after it.
MEANINGS_OF_NO = (
    (phrases("not that (is|will|would)"), r"no , that \1"),  # the normaliser's Scots "no"
    (
        phrases(
            "((?:DAY|TIME|SPAN)(?: [,.?])?(?: sorry| or| actually| wait)?) no"
            "(?= (?:at |on |in )?(?:the )?(?:DAY|TIME|SPAN))"
            r"(?!(?: _){1,4} (?:left|appointments?|slots?|available|free|at all|either|afraid)\b)"
        ),
        r"\1 , no ,",
    ),
)

_VERB = (
    "(?:am|is|are|was|were|has|have|had|do|does|did|can|could|will|would|shall|should|might|may"
    "|must|need|needs|only|just|already)"
)
_STARTS = phrases(
    "but|so(?! kind| good| much)|because|although|however|whereas|if|unless|otherwise|as long as"
    "|provided",
    rf"(?:and |or )?(?:i|we|she|he|they|there|it|that|which|someone|(?<!for )you) {_VERB}",
    r"(?:and |or )?(?:can|could|shall|would|will|should) (?:i|we|she|he|you)",
    r"(?:and |or )?(?:how about|what about|how is|how does|how would)",
)
_LEAD_IN = re.compile(
    r"(?:(?:but|so|because|if|unless|when|and|or|that|well|then|is|does|can|could|shall|would|will"
    r"|should|do|let|hope|assuming)(?: |$)){0,3}"
)
_PUNCTUATION = re.compile(r"([,.?])")


@dataclass(frozen=True, slots=True)
class Clause:
    words: str
    sentence: int
    after_pause: bool
    speech: Marked

    def has(self, pattern: re.Pattern[str]) -> bool:
        return bool(pattern.search(self.words))

    def is_only(self, pattern: re.Pattern[str]) -> bool:
        return bool(pattern.fullmatch(self.words))

    def is_made_of(self, known: frozenset[str]) -> bool:
        """Whether every word, marks aside, is one of these."""
        return all(word in known or word[0].isupper() for word in self.words.split())

    def saying(self, words: str) -> "Clause":
        return replace(self, words=words)

    def without(self, pattern: re.Pattern[str]) -> "Clause":
        return self.saying(pattern.sub("", self.words))

    @property
    def days(self) -> list[Day]:
        return self.speech.values(self.words, Day)

    @property
    def clocks(self) -> list[Clock]:
        return self.speech.values(self.words, Clock)

    @property
    def parts(self) -> list[PartOfDay]:
        return self.speech.values(self.words, PartOfDay)

    @property
    def spans(self) -> list[timedelta]:
        return self.speech.values(self.words, timedelta)


def clauses(speech: Marked, starts: re.Pattern[str], ends: re.Pattern[str]) -> list[Clause]:
    """Split at punctuation and new subjects, and before `starts` and after `ends` besides."""
    found: list[Clause] = []
    sentence = 0
    for piece in _PUNCTUATION.split(speech.line):
        if _PUNCTUATION.fullmatch(piece):
            sentence += piece != ","
            continue
        cuts = {match.start() for cut in (_STARTS, starts) for match in cut.finditer(piece)}
        cuts |= {match.end() for match in ends.finditer(piece)}
        start = 0
        for cut in sorted(cuts):
            if not _LEAD_IN.fullmatch(words := piece[start:cut].strip()):
                found.append(Clause(words, sentence, not start, speech))
                start = cut
        if words := piece[start:].strip():
            found.append(Clause(words, sentence, not start, speech))
    return found
