"""Where one thought ends and the next begins, with or without punctuation."""

import re
from dataclasses import dataclass

from calls.spoken.marks import phrases

NEGATION = phrases("not|no|nothing|none|never|neither|nor|nobody|unable|without")
RETRACTION = (
    r"(?:i )?tell a lie|i mean|i meant|or rather|(?:better |let us )?make (?:that|it)(?! a )"
    r"|(?:scratch|scrap|forget|ignore|strike) that|correction|what am i (?:saying|on about|like)"
    r"|my (?:mistake|fault|bad|error)|(?:i )?beg (?:your )?pardon|on 2nd thoughts?|silly me"
    r"|i should (?:say|have said)|that should (?:be|say|have been)|i am (?:lying|wrong)"
)
HESITATION = r"sorry|actually|apologies|oops|whoops|wait|hang on|hold on|pardon|excuse me|rather"

_VERB = (
    r"(?:am|is|are|was|were|has|have|had|do|does|did|can|could|will|would|shall|should|might|may"
    r"|must|need|needs|only|just|already)"
)
_STARTS = phrases(
    "but|so|because|although|though|however|whereas|if|unless|otherwise|as long as|provided",
    rf"(?:and |or )?(?:i|we|she|he|they|there|it|that|which|someone|you) {_VERB}",
    r"(?:and |or )?(?:can|could|shall|would|will|should) (?:i|we|she|he|you)",
    r"(?:and |or )?(?:how about|what about|how is|how does|how would)",
)
_LEADS_IN = phrases("(?:but|so|because|if|unless|when|and|or|that|well|then|no|why)$")
_PUNCTUATION = re.compile(r"([,.?])")


@dataclass(frozen=True, slots=True)
class Clause:
    words: str
    sentence: int


def clauses(line: str, starts: re.Pattern[str], ends: re.Pattern[str]) -> list[Clause]:
    """Split at punctuation and new subjects, and before `starts` and after `ends` besides."""
    found: list[Clause] = []
    sentence = 0
    for piece in _PUNCTUATION.split(line):
        sentence += piece in (".", "?")
        if piece in (",", ".", "?"):
            continue
        cuts = {match.start() for pattern in (_STARTS, starts) for match in pattern.finditer(piece)}
        cuts |= {match.end() for match in ends.finditer(piece)}
        start = 0
        for cut in sorted(cuts):
            words = piece[start:cut].strip()
            if not (
                words.count(" ") < 2
                and _LEADS_IN.fullmatch(words.removeprefix("and "))
                and words != "no"
            ):
                found.append(Clause(words, sentence))
                start = cut
        found.append(Clause(piece[start:].strip(), sentence))
    return [clause for clause in found if clause.words]
