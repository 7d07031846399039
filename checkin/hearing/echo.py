"""Our own question, come back through a speakerphone at the start of her turn."""

from functools import lru_cache
from itertools import combinations, pairwise

from references.files import shipped_text
from references.language import normalise
from references.script import PLACEHOLDER, parse_script
from speech.spoken_forms import Words
from speech.times.say import WEEKDAYS
from speech.tokens import Speech

_BLANK = "blank"  # for her name or a weekday
_WEEKDAYS = frozenset(name.lower() for name in WEEKDAYS)
_LONGEST_ECHO = 32


def echoed_words(question: str, speech: Speech, reworded: tuple[str, ...] = ()) -> range:
    """The opening words that are ours. They end where she pauses, or where our sentence does."""
    echoes, opening = _echoes(question, reworded), speech.words[:_LONGEST_ECHO]
    words = tuple([_BLANK if w in _WEEKDAYS or w in speech.name else w for w in opening])
    length = 0
    for end in range(2, len(words) + 1):
        if words[:end] not in echoes:
            break
        is_ours, ends_a_sentence = echoes[words[:end]]
        if is_ours and (ends_a_sentence or end in speech.clause_ends):
            length = end
    return range(length)


@lru_cache(maxsize=256)
def _echoes(question: str, reworded: tuple[str, ...]) -> dict[Words, tuple[bool, bool]]:
    """Each run of words that we ask: whether only we would say it, and if it ends a sentence.

    `reworded` is the Practice's own wordings of the question.
    """
    echoes: dict[Words, tuple[bool, bool]] = {}
    script = parse_script(shipped_text("call-task.md"))
    ours = [each.text for name, each in script.items() if name.partition(".")[0] == question]
    for wording in (*ours, *reworded):
        line = normalise(PLACEHOLDER.sub(_BLANK, wording))
        said, asking = line.words, line.question_ends
        starts = [first for first, end in pairwise((0, *line.sentence_ends)) if end in asking]
        for first, end in combinations(range(min(starts, default=len(said)), len(said) + 1), 2):
            run = said[first:end]
            offers_keys = "press" in said[:end] and (end == len(said) or "press" in run)
            is_ours = first in starts or "you" in run or "or" in run[:-1]
            echoes[run] = (is_ours or (offers_keys and len(run) > 2), end in line.sentence_ends)
    return echoes
