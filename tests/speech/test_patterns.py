from datetime import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from references.language import english, normalise
from speech.errors import AuthoringError
from speech.patterns.outline import read_outline
from speech.times.values import Clock, Day

HEAD = "## Classes\n- LIMB: arm, leg\n- LIMB: big toe\n## List\n### group\n"


def compiled(text, masked=None):
    return english().compile(read_outline(text), masked)


def found(pattern, said):
    patterns = compiled(f"{HEAD}- {pattern}\n")
    return [match.words for match in patterns.find(normalise(said, "Mary Ann"))]


@pytest.mark.parametrize(
    ("pattern", "said", "words", "not_said"),
    [
        ("can't breathe", "I cannae, um, breathe", "cannae, um, breathe", "I can breathe"),
        ("passed out, keeled over", "I keeled over", "keeled over", "I passed over"),
        ("ache*", "It's aching", "aching", "my headache"),
        ("throb*", "It throbbed", "throbbed", "a robber"),
        ("left/right LIMB", "my right big toe", "right big toe", "my right toe"),
        ("hit [my, the] head", "I hit head first", "hit head", "I hit his head"),
        ("fell ... stairs", "I fell down the stairs", "fell down the stairs", "stairs, I fell"),
        ("sore within 2 words of LIMB", "leg is so sore", "leg is so sore", "leg is ever so sore"),
        ("sore then within 2 words LIMB", "a sore left leg", "sore left leg", "my leg is sore"),
        ("sore in the same turn as LIMB", "Leg. So sore", "Leg. So sore", "So sore"),
        ("sore in the same sentence as LIMB", "Leg, so sore", "Leg, so sore", "Leg. So sore"),
        ("sore in the same clause as LIMB", "Leg so sore", "Leg so sore", "Leg, so sore"),
        (
            "LIMB within 5 words of hot in the same turn as red",
            "leg red, hot",
            "leg red, hot",
            "hot leg",
        ),
        ("LIMB in the same turn as LIMB", "arm and leg", "arm and leg", "arm"),
        ("fell unless asleep", "I fell", "fell", "Asleep, I was, when the picture fell"),
        ("fell unless near tree", "a tree is by the path where I fell", "fell", "a tree just fell"),
        ("fell unless followed by asleep", "asleep I fell", "fell", "I fell asleep"),
        ("fell unless after tree", "I fell tree high", "fell", "the tree fell"),
        ("fell when after i", "I fell", "fell", "it fell"),
        ("no better without a pause", "no better", "no better", "No, better"),
        ("START yes END", "Um, yes.", "yes", "yes but"),
        ("PAUSE no PAUSE", "Well, no, dear", "no", "well no dear"),
        ("is it QUESTION-MARK", "Is it, erm? Yes.", "Is it", "So is it. What?"),
        ("took simvastatin", "I took simvastatin", "took simvastatin", "I took senna"),
        ("(NAME, she) died", "Mary Ann died", "Mary Ann died", "Mary died"),
        ("took NUMBER WORD pills", "took 200 red pills", "took 200 red pills", "took my red pills"),
    ],
)
def test_each_form_finds_its_words_and_no_others(pattern, said, words, not_said):
    assert found(pattern, said) == [words]
    assert found(pattern, not_said) == []


def test_a_match_names_its_line_and_place():
    [match] = compiled(f"{HEAD}- sore LIMB").find(normalise("Oh, a sair leg."))
    assert (match.section, match.group) == ("List", "group")
    assert (match.pattern, match.line_number) == ("sore LIMB", 6)
    assert (match.start, match.end, match.word_range) == (6, 14, range(1, 3))


def test_a_harmless_phrase_hides_only_its_own_words_and_only_where_asked():
    text = "## A\n- blood\n## B\n- blood\n## Harmless phrases\n- blood test"
    patterns = compiled(text, masked=["A"])

    def places(said):
        return [(match.section, match.start) for match in patterns.find(normalise(said))]

    assert places("blood test and blood") == [("B", 0), ("A", 15), ("B", 15)]
    assert places("Blood. Test me") == [("A", 0), ("B", 0)]


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("- sore LIMBS", "Did you mean LIMB?"),
        ("- ring the GP", "small letters"),
        ("- (arm, leg", "not closed"),
        ("- arm)", "closes nothing"),
        ("- arm,", "ends where more words"),
        ("- arm within 3 words of", "ends where more words"),
        (r"- \barm\b", "no meaning"),
        ("- arm/LIMB", "joins single words"),
        ("- [arm]", "optional"),
        ("- um", "filler"),
        ("- WORD", "at least one word"),
        ("- arm within 99 words of leg", "same turn"),
        ("- LOOP: a LOOP", "made from itself"),
        ("- NAME: edith", "built in"),
        ("- " + "(" * 500 + "arm" + ")" * 500, "too many brackets"),
        ("- arm\nleg", "Start a pattern"),
        ("## Harmless phrases\n- blood ... test", "cannot skip words"),
    ],
)
def test_a_fault_gives_the_line_and_what_to_do(line, advice):
    with pytest.raises(AuthoringError) as raised:
        compiled(HEAD + line)
    assert advice in raised.value.cause
    assert raised.value.line_number == 6 + line.count("\n")


def test_examples_that_do_not_hold_are_reported():
    patterns = compiled(f"{HEAD}- sore LIMB\n> sore leg\n> sore head\n> Not: sore arm\n")
    assert [fault.line_number for fault in patterns.failing_examples()] == [8, 9]


PIECES = [
    "arm",
    "LIMB",
    "WORD",
    "START",
    "(",
    ")",
    "[",
    "]",
    ",",
    "...",
    "*",
    "/",
    "unless",
    "um",
    "a/b",
    "ache*",
    "é",
    "7",
]
PHRASES = ["within 2 words of", "in the same turn as", "when after", "without a pause"]


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from(PIECES + PHRASES), max_size=7).map(" ".join))
def test_any_line_either_works_or_is_refused_in_words(line):
    said = "My arm, a leg and 7 aches"
    try:
        words = found(line, said)
    except AuthoringError as fault:
        assert fault.line_number == 6
    else:
        assert all(stretch and stretch in said for stretch in words)


def test_a_match_gives_back_the_days_and_times_inside_it():
    patterns = compiled(f"{HEAD}- ring ... DAY at TIME")
    [match] = patterns.find(normalise("Not Monday. Ring me Friday at 2 pm."))
    assert match.words == "Ring me Friday at 2 pm"
    assert match.values(Day) == [Day(weekday=4)]
    assert match.values(Clock) == [Clock(frozenset({time(14)}))]


def test_a_files_own_class_replaces_a_built_in_or_shared_one_and_changes_no_other():
    patterns = compiled("## A\n- DAY: yesterday\n- NOT: knot\n- DAY, NOT, NEGATION\n")
    found = patterns.find(normalise("Friday yesterday knot never"))
    assert [match.words for match in found] == ["yesterday", "knot", "never"]


@pytest.mark.parametrize("twice", ["{0} {0}", "{0}, {0}", "({0}, {0}) ({0}, {0})", "{0} ... {0}"])
@pytest.mark.parametrize("first", ["sore", "sore ... leg"])
def test_word_classes_that_double_one_another_never_grow_past_the_limit(first, twice):
    doubled = "".join(f"- CC{n + 1}: {twice.format(f'CC{n}')}\n" for n in range(40))
    text = f"## A\n- CC0: {first}\n{doubled}- CC40\n"
    if (first, twice) == ("sore", "{0}, {0}"):
        assert compiled(text).find(normalise("sore"))
    else:
        with pytest.raises(AuthoringError, match="more than 5,000 parts"):
            compiled(text)
