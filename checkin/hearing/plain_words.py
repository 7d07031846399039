"""Whether a turn holds anything beyond answers and pleasantries."""

from bisect import bisect_right

from checkin.hearing.answer_choice import JOINING, LIGHT, PLAIN, TROUBLE, AnswerPhrase
from checkin.hearing.answer_words import PLEASANTRIES
from checkin.questions import YES_OR_NO
from speech.patterns.matching import Match
from speech.tokens import Speech

_CONTENT = "described no"
_MOST_WORDS_IN_PASSING = 7


def unknown_words(speech: Speech, matches: list[Match], found: list[AnswerPhrase]) -> set[int]:
    """The places of the words that are no usual answer and no pleasantry."""
    known = {at for reading in found if reading.usual for at in reading.words}
    known.update(at for m in matches if m.group == PLAIN for at in m.word_range)
    joining = {at for m in matches if m.group == JOINING for at in m.word_range}
    # Joining words must lead to something, or she was cut off: "Better, but I'm".
    for at in sorted(joining, reverse=True):
        if at + 1 in known:
            known.add(at)
    known.update(at for m in matches if m.section == PLEASANTRIES for at in m.word_range)
    return set(range(len(speech.words))) - known


def only_light(matches: list[Match], unknown: set[int]) -> bool:
    """Whether the unknown words are all too slight to name a worry: "but it's good of you"."""
    return not unknown.difference(*(m.word_range for m in matches if m.group == LIGHT))


def says_more(speech: Speech, matches: list[Match], cued: list[range], unknown: set[int]) -> bool:
    """Whether the unknown words are more than a few said in passing, beside a cue or a "no".

    "The nurse put my mind at rest" has nothing to carry, though "nurse" is no answer.
    """
    content = [m.word_range for m in matches if m.group == _CONTENT and m.section != YES_OR_NO]
    explained = cued + content
    hedges = [m.word_range for m in matches if m.group == "unsure"]
    left = unknown.difference(*explained, *hedges)
    if len(left) > _MOST_WORDS_IN_PASSING:
        return True
    if any(m.group == TROUBLE and not left.isdisjoint(m.word_range) for m in matches):
        return True
    ends = speech.clause_ends
    clauses = {bisect_right(ends, at) for words in explained for at in words}
    return any(bisect_right(ends, at) not in clauses for at in left)
