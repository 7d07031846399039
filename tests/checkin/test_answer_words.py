"""`answers.md` itself: its layout, and its examples as a call would hear them."""

import re

import pytest

from checkin import questions
from checkin.hearing import answer_words
from checkin.hearing.answer_choice import (
    ASK_AGAIN,
    JOINING,
    NOT_AN_ANSWER,
    OTHER_GROUPS,
    PLAIN,
    STRENGTHS,
)
from checkin.hearing.answer_words import answer_hints, answer_outline
from checkin.hearing.answers import Cue, hear
from checkin.hearing.cues import CUE_GROUPS, NOT_A_CUE, NOT_A_RECORDING
from checkin.questions import REPLIES
from references.language import english
from references.loader import shipped
from speech.patterns.parts import has_gaps
from speech.patterns.syntax import CLASS_NAME, Compiler

OUTLINE = answer_outline()
CUE_SECTIONS = (answer_words.CUES, questions.OPENING_CUES)


def heard(example):
    question = example.section if example.section in REPLIES else "greeting"
    return hear(shipped().red_flags, question, example.text, first_name="Edith")


@pytest.mark.parametrize("example", OUTLINE.examples, ids=lambda line: line.text)
def test_an_example_means_what_its_heading_says(example):
    if example.group in CUE_GROUPS:
        assert heard(example).cues == {Cue(example.group)}
    else:
        assert heard(example).answer == example.group.split()[-1]


@pytest.mark.parametrize("example", OUTLINE.counter_examples, ids=lambda line: line.text)
def test_a_look_alike_is_no_cue(example):
    assert not heard(example).cues


def test_every_pattern_is_under_a_heading_that_is_read():
    readable = {
        (questions.YES_OR_NO, NOT_AN_ANSWER),
        (questions.UNSURE, NOT_AN_ANSWER),
        *((section, "") for section in (answer_words.NEGATIONS, answer_words.CORRECTIONS)),
        (answer_words.SET_ASIDE, ""),
        (answer_words.CUES, NOT_A_CUE),
        (questions.OPENING_CUES, NOT_A_RECORDING),
        (answer_words.PLEASANTRIES, ""),
        (answer_words.MURMURS, ""),
        (answer_words.NOTHING_TO_ADD, ""),
        *((answer_words.KEYS, key) for asked in REPLIES.values() for key in asked.keys),
        *((section, cue.value) for section in CUE_SECTIONS for cue in Cue),
    }
    values = {questions.YES_OR_NO: ("yes", "no"), questions.UNSURE: ("unsure",)}
    for section, meanings in (values | {name: REPLIES[name].values for name in REPLIES}).items():
        readable |= {
            (section, f"{kind} {value}".strip()) for kind in STRENGTHS for value in meanings
        }
    for name in REPLIES:
        readable |= {(name, group) for group in (*OTHER_GROUPS, NOT_AN_ANSWER, *ASK_AGAIN)}

    assert [line for line in OUTLINE.patterns if (line.section, line.group) not in readable] == []


def test_nothing_that_counts_as_plain_can_skip_a_word():
    usual = {PLAIN, JOINING, *(value for name in REPLIES for value in REPLIES[name].values)}
    compiler = Compiler(OUTLINE.classes, english().forms, english().vocabulary.classes)
    loose = [
        line.text
        for line in OUTLINE.patterns
        if line.group in usual or line.section in (answer_words.PLEASANTRIES, answer_words.KEYS)
        if "WORD" in re.findall(CLASS_NAME, line.text)
        or has_gaps(compiler.line(line.line_number, line.text))
    ]
    assert loose == []


@pytest.mark.parametrize("question", [name for name in REPLIES if REPLIES[name].values])
def test_each_hint_is_understood_at_its_question(question):
    hints = answer_hints(question)
    assert len(hints) >= 3
    for hint in hints:
        hearing = hear(shipped().red_flags, question, hint)
        assert hearing.answer or (question == "worry" and not hearing.carried), hint
