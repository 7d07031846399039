"""Choose one answer from all that fit a turn, or none. `answers.md` gives the rules in words."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from math import inf

from checkin.hearing.answer_words import CORRECTIONS, KEYS, NEGATIONS, SET_ASIDE
from checkin.hearing.cues import CUE_GROUPS, NOT_A_CUE
from checkin.questions import QUESTIONS, REPLIES, UNSURE, YES_OR_NO
from speech.patterns.matching import Match
from speech.patterns.parts import unbroken
from speech.tokens import Speech

NOT_AN_ANSWER = "not an answer"
# Headings of a question's section that are not about which answer she gave.
PLAIN, JOINING, TROUBLE, LIGHT = "plain", "joining words", "trouble", "light words"
OTHER_GROUPS = (PLAIN, JOINING, TROUBLE, LIGHT, NOT_A_CUE, *CUE_GROUPS)
STRENGTHS = {"faint": 0, "weak": 1, "": 2, "described": 2, "strong": 3}
ASK_AGAIN = {"ask again": STRENGTHS["strong"], "weak ask again": STRENGTHS["weak"]}
_NEGATION_REACH = 2  # how far past a negation an answer is too doubtful to use
_LONGEST_ECHO = 3
_LONGEST_HEDGE = 8
_WORDS_SET_ASIDE = 6
_TURNING_WORDS = frozenset({"but", "though", "although", "now", "today", "however"})
_WORDS_TO_A_CORRECTED_ANSWER, _WORDS_TO_AN_OPENING_ANSWER, _NEAR = 9, 5, 8
_REASSURING = {question.name: question.reassuring for question in QUESTIONS}


@dataclass(frozen=True, slots=True)
class AnswerPhrase:
    """Some words of a turn, and what they would mean. A value of None rules out all others."""

    value: str | None
    strength: int
    words: range
    usual: bool  # one of the usual ways to say it, which may count towards a plain turn


def answer_phrases(question: str, speech: Speech, matches: list[Match]) -> list[AnswerPhrase]:
    """What each phrase means, given the phrases and negations around it."""
    asked = REPLIES[question]
    sections = (question, YES_OR_NO, UNSURE, KEYS)
    answers = [m for m in matches if m.section in sections and m.group not in OTHER_GROUPS]
    phrases = _outermost((m for m in answers if not _is_faint(m)), question)
    phrase_ends = {at: m.word_range.stop for m in phrases for at in m.word_range}
    # A faint phrase may be long, but must never hide a firmer one.
    phrases += [m for m in answers if _is_faint(m) and phrase_ends.keys().isdisjoint(m.word_range)]
    phrases.sort(key=lambda match: match.word_range.start)
    negations = [m.word_range for m in matches if m.section == NEGATIONS]
    starts = [negation.start for negation in negations]
    found: list[AnswerPhrase] = []
    for match in phrases:
        words, heading = match.word_range, match.group
        if heading == NOT_AN_ANSWER or (heading != "yes" and _is_echo(speech, words)):
            continue
        if found and _only_agrees(speech, found[-1], words):
            continue
        if heading in ASK_AGAIN:
            found.append(AnswerPhrase(None, ASK_AGAIN[heading], words, usual=False))
            continue
        if match.section == KEYS:
            heading = asked.keys.get(heading, "")
        elif _can_be_negated(match, question) and (before := bisect_left(starts, words.start)):
            negation = negations[before - 1]
            gap = words.start - negation.stop
            # The "not" of "not bad" is spent, and does nothing to a "better" that follows.
            spent = phrase_ends.get(negation.start, inf) <= words.start
            if gap <= _NEGATION_REACH and not spent and _one_clause(speech, negation, words):
                heading = asked.negated.get(heading.split()[-1], "") if gap <= 0 else ""
                if _is_faint(match):
                    continue  # too loose to be turned round
        kind, _, value = heading.rpartition(" ")
        if value in asked.values:
            found.append(AnswerPhrase(value, STRENGTHS[kind], words, usual=not kind))
    return found


def choose(
    question: str, speech: Speech, found: list[AnswerPhrase], matches: list[Match]
) -> str | None:
    """The strongest readings decide. If they differ, she must have taken one back."""
    if len(speech.words) > _LONGEST_HEDGE and _only_hedges(found, matches):
        return None
    values = _strongest(found)
    if len(values) > 1 and None not in values:
        aside = _set_aside(speech, matches)
        standing = [reading for reading in found if reading.words.start not in aside]
        if _strongest(standing) <= values:
            found = standing or found
            values = _strongest(found)
    if len(values) > 1 and None not in values:
        corrected_at = _first_correction(found, matches)
        values = _strongest([reading for reading in found if reading.words.start >= corrected_at])
    if len(values) > 1 and None not in values and _opening_stands(question, speech, found):
        return found[0].value
    if len(values) > 2 and None not in values and found[-1].value == "unsure":
        return "unsure"  # she tried each answer in turn, and gave up
    return values.pop() if len(values) == 1 else None


def _only_hedges(found: list[AnswerPhrase], matches: list[Match]) -> bool:
    """In a long turn, a "perhaps" or a "might be" is as likely to be about something else."""
    hedges = {m.word_range for m in matches if m.section == UNSURE and m.group == "weak unsure"}
    firm = [each for each in found if each.strength > STRENGTHS["faint"]]
    return bool(firm) and all(each.words in hedges for each in firm)


def _opening_stands(question: str, speech: Speech, found: list[AnswerPhrase]) -> bool:
    """Whether she answered at once, and the rest is only talk: "Worse. It's the same old pain".

    Talk that tells of trouble, or of how things are now, is never passed over. Nor is an answer
    that follows "it's hard to say".
    """
    first, words = found[0], speech.words
    if (
        not first.usual
        or first.words.start > _WORDS_TO_AN_OPENING_ANSWER
        or first.value == "unsure"
    ):
        return False
    return all(
        rival.value in _REASSURING.get(question, ())
        and (rival.value == "same" or not rival.usual)
        and _TURNING_WORDS.isdisjoint(words[first.words.stop : rival.words.stop + 2][-_NEAR:])
        for rival in found
        if rival.value != first.value and rival.strength >= first.strength
    )


def _set_aside(speech: Speech, matches: list[Match]) -> set[int]:
    """The places of the words that tell what was, or what she had expected."""
    pauses = set(speech.clause_ends)
    aside = set()
    for match in matches:
        if match.section == SET_ASIDE:
            end = match.word_range.stop
            for at in range(end, end + _WORDS_SET_ASIDE):
                if at in pauses or speech.words[at] in _TURNING_WORDS:
                    break
                aside.add(at)
    return aside


def _first_correction(found: list[AnswerPhrase], matches: list[Match]) -> int:
    """Where she first takes an answer back and goes straight on to another, or else 0."""
    inside = {at for reading in found if len(reading.words) > 1 for at in reading.words}
    whole = {reading.words for reading in found}
    starts = {reading.words.start for reading in found}
    for match in matches:
        words = match.word_range
        if (
            match.section == CORRECTIONS
            and words.start >= found[0].words.stop
            and (words in whole or not inside.issuperset(words))
            and not starts.isdisjoint(range(words.stop, words.stop + _WORDS_TO_A_CORRECTED_ANSWER))
        ):
            return words.start
    return 0


def _strongest(found: list[AnswerPhrase]) -> set[str | None]:
    strength = max((reading.strength for reading in found), default=0)
    return {reading.value for reading in found if reading.strength == strength}


def _outermost(matches: Iterable[Match], question: str) -> list[Match]:
    """Drop each phrase that is part of another. Of equals, a question's own come first."""

    def rank(match: Match) -> tuple[int, int, bool, bool]:
        words = match.word_range
        return words.start, -words.stop, match.section != question, match.group != NOT_AN_ANSWER

    kept: list[Match] = []
    for match in sorted(matches, key=rank):
        reaches_further = not kept or match.word_range.stop > kept[-1].word_range.stop
        if reaches_further or rank(match) == rank(kept[-1]):
            kept.append(match)
    return kept


def _is_faint(match: Match) -> bool:
    return match.group.startswith("faint")


def _can_be_negated(match: Match, question: str) -> bool:
    """Strong phrases cannot: "I don't think so" is as much a hedge as "I think so"."""
    return match.section == question and not match.group.startswith("strong")


def _one_clause(speech: Speech, earlier: range, later: range) -> bool:
    first, end = earlier.start, later.start + 1
    return unbroken(speech.clause_ends, first, end) and "but" not in speech.words[first:end]


def _only_agrees(speech: Speech, earlier: AnswerPhrase, words: range) -> bool:
    """Whether these words are a "no" that only backs up a negative: "I wouldn't mind, no"."""
    said = speech.words
    return (
        said[words.start : words.stop] == ("no",)
        and earlier.words.stop == words.start
        and earlier.value == "yes"
        and not {"no", "not"}.isdisjoint(said[earlier.words.start : earlier.words.stop])
    )


def _is_echo(speech: Speech, words: range) -> bool:
    """Whether she is only saying the question over to herself: "Any better?"."""
    ends = speech.sentence_ends
    sentence = bisect_right(ends, words.start)
    first, end = ends[sentence - 1] if sentence else 0, ends[sentence]
    asked = speech.text.startswith("?", speech.spans[end - 1][1])
    return asked and words.stop <= end and end - first <= _LONGEST_ECHO
