"""Turn a transcript into standard words, once, for every matcher.

"Erm, I cannae, cannae catch me breath." gives "i can not catch my breath". Words are in small
letters, without accents or punctuation. Contractions are spelt out, numbers below 100 become words,
fillers and stutters go, and dialect and common mishearings are replaced as the table of spoken
forms lists. Every word remembers where it came from, so a match can be shown in her own words.
"""

import re
import unicodedata

from speech.spoken_forms import NUMBER_WORDS, PAUSE, Rewrite, SpokenForms, Words
from speech.tokens import FULL_STOP, SHORT_PAUSE, Breaks, Span

_TOKEN = re.compile(
    r" ?(?:([A-Za-z]{2,}(?![\w.'’‘ʼ`])"  # most words, which need no other test
    r"|\d+ ?(?:nd|rd|th)\b|\d+st\b|(?<![\d/])[13]/[24](?![\d/])|\d+"
    r"|(?i:[ap]\. ?m\b)(?:\.(?=,| [a-z\d]| [A-Z][a-z]+day))?"
    r"|(?i:dr|mrs?|ms|prof|st|feb|aug|sept?|oct|nov|dec)\.(?= \w)|[A-HJ-Z]\.(?= ?[A-Z])"
    r"|[\u0900-\u0963\u0c00-\u0c63\u200c\u200d]+"  # Hindi and Telugu, whose vowels are marks
    r"|[^\W\d_]+(?:['’‘ʼ`][^\W\d_]+)*)"
    r"|([!?\n।]|(?<!\.)\.(?![.\d]))"  # ends a sentence
    r"|[;…—–()]|[,:](?!\d)|\.{2,}|(?<=\s)-"  # a pause
    r"|(?<=\w)(['’]s)\b)"  # after a number: "10's fine"
)
# Nukta and joiners vary with the keyboard, and the two nasal marks are used for each other.
_VARIANTS = str.maketrans("’‘ʼ`\u0901", "''''\u0902", "\u093c\u200c\u200d. ")
_ACCENTS = re.compile("[\u0300-\u036f]")
_ENDINGS = {"ve": "have", "ll": "will", "re": "are", "m": "am", "d": "would", "s": "is"}

_SENTENCE_END = 2  # the group of _TOKEN
UNKNOWN = ""

Tokens = tuple[list[str], list[Span], Breaks]


def tokenise(text: str, forms: SpokenForms, name: Words = (), edge: str = PAUSE) -> Tokens:
    """The standard words, their places in the text, and the pause that stands before each.

    `edge` is what lies beyond the text: a pause for a turn, and UNKNOWN for a pattern's phrase.
    """
    heard, places, breaks = _split(text, forms.words, name)
    if any(0 < at < len(heard) for at in breaks) or "-" in text or forms.fillers & set(heard):
        heard, places, breaks = _without_hesitations(text, forms, (heard, places, breaks), edge)
    rewrites = forms.rewrites
    words: list[str] = []
    spans: list[Span] = []
    ends: Breaks = {}
    done = 0
    for at, word in enumerate(heard):
        if at < done:
            continue
        if at in breaks and words:
            ends[len(words)] = max(breaks[at], ends.get(len(words), 0))
        if word in rewrites and (rewrite := _fitting(rewrites[word], heard, at, breaks, edge)):
            done = at + len(rewrite.heard)
            words += rewrite.meant
            spans += [(places[at][0], places[done - 1][1])] * len(rewrite.meant)
            continue
        words.append(word)
        spans.append(places[at])
        if word in words[-4:-1] and word not in NUMBER_WORDS:
            _drop_repeat(words, spans, ends)
    return words, spans, ends


def _split(text: str, forms: dict[str, Words], name: Words) -> Tokens:
    name_is = name[-1] + "s" if name else ""
    words: list[str] = []
    places: list[Span] = []
    breaks: Breaks = {}
    for token in _TOKEN.finditer(text):
        if (group := token.lastindex) in (None, _SENTENCE_END):
            kind = FULL_STOP if group else SHORT_PAUSE
            breaks[len(words)] = max(kind, breaks.get(len(words), 0))
            continue
        word = token[1].lower() if group == 1 else "is"
        if word in forms:
            meant = forms[word]
        elif word == name_is:
            meant = (name[-1], "is")
        elif word[-2:] == "in" and len(word) > 4 and word[-3] not in "aeiou'":
            meant = forms.get(word + "g", (word + "g",))
        elif word.isascii() and word.isalnum():
            words.append(word)
            places.append(token.span(group or 0))
            continue
        else:
            meant = _spell_out(word, forms)
        words += meant
        places += [token.span(group or 0)] * len(meant)
    return words, places, breaks


def _spell_out(word: str, forms: dict[str, Words]) -> Words:
    if word.isdecimal():
        word = "".join([str(int(digit)) for digit in word])
    elif not word.isascii():
        word = _ACCENTS.sub("", unicodedata.normalize("NFKD", word))
    word = word.translate(_VARIANTS)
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
    return tuple(word.replace("'", "").split())


def _without_hesitations(text: str, forms: SpokenForms, tokens: Tokens, edge: str) -> Tokens:
    """Drop fillers, the "ch" of "ch- chest", and each pause that falls inside a phrase."""
    heard, places, breaks = tokens
    words: list[str] = []
    spans: list[Span] = []
    kept: Breaks = {}
    pause = done = spoken_for = 0
    hesitated = False
    for at, word in enumerate(heard):
        if at in breaks:
            pause = max(pause, breaks[at])
        if word in forms.fillers and at >= max(done, spoken_for):
            rewrite = _fitting(forms.rewrites[word], heard, at, breaks, edge)
            if rewrite and not rewrite.meant:
                done = at + len(rewrite.heard)
                hesitated |= word not in forms.roles["no hesitation"]
            elif rewrite:
                spoken_for = at + len(rewrite.heard)  # the "hmm" of "mm hmm" is no filler
        if at < done or (text.startswith("-", places[at][1]) and _is_broken_off(heard, at)):
            continue
        if pause and words:
            asked = "?" in text[spans[-1][1] : places[at][0]]
            so_far = [PAUSE, *words[max(len(words) - 3, next(reversed(kept), 0)) :]][-3:]
            if asked or not _runs_on(forms, so_far, word, hesitated and pause == SHORT_PAUSE):
                kept[len(words)] = pause
        words.append(word)
        spans.append(places[at])
        pause, hesitated = 0, False
    if pause:
        kept[len(words)] = pause
    return words, spans, kept


def _is_broken_off(heard: list[str], at: int) -> bool:
    word, following = heard[at], "".join(heard[at + 1 : at + 2])
    return following.startswith(word) and word != following and word not in NUMBER_WORDS


def _runs_on(forms: SpokenForms, so_far: list[str], following: str, hesitated: bool) -> bool:
    """Whether a pause falls inside a phrase. `so_far` is the last few words since another."""
    roles, endings = forms.roles, [" ".join(so_far[-count:]) for count in (1, 2, 3)]
    listed = [*endings, f"{so_far[-1]} um"] if hesitated else endings
    if any(following in roles["runs on"].get(ending, ()) for ending in listed):
        return True
    if following in roles["begins afresh"]:
        return False
    if following in roles["never first"] or not roles["never last"].keys().isdisjoint(endings):
        return True
    return hesitated and roles["stands alone"].keys().isdisjoint(endings)


def _fitting(
    rewrites: list[Rewrite], heard: list[str], at: int, breaks: Breaks, edge: str
) -> Rewrite | None:
    for rewrite in rewrites:
        end = at + len(rewrite.heard)
        following = PAUSE if end in breaks else heard[end] if end < len(heard) else edge
        if (rewrite.before and following not in rewrite.before) or heard[at:end] != rewrite.heard:
            continue
        preceding = PAUSE if at in breaks else heard[at - 1] if at else edge
        if rewrite.not_after and (preceding in rewrite.not_after or preceding == UNKNOWN):
            continue
        if rewrite.after and preceding not in rewrite.after:
            continue
        if rewrite.between_pauses and not (preceding == PAUSE and end in breaks):
            continue
        if breaks.keys().isdisjoint(range(at + 1, end)):
            return rewrite
    return None


def _drop_repeat(words: list[str], spans: list[Span], ends: Breaks) -> None:
    """Drop the last one to three words if they only repeat those before them."""
    for length in (1, 2, 3):
        cut = len(words) - length
        if cut >= length and words[cut:] == words[cut - length : cut]:
            if any(ends.get(end) == FULL_STOP for end in range(cut - length + 1, len(words))):
                return
            for end in range(cut, len(words)):
                ends.pop(end, None)
            spans[cut - 1] = (spans[cut - 1][0], spans[-1][1])
            del words[cut:], spans[cut:]
            return
