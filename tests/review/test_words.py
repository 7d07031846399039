import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from practice.errors import NotAllowed
from review.word_selection import select_words

SAID = "My shoulder is no easier and I can’t reach the top cupboards, it's 2.5 feet up."


@pytest.mark.parametrize(
    ("chosen", "spoken"),
    [
        ("", ""),
        (SAID, SAID),
        ("no easier", "no easier"),
        ("My shoulder", "My shoulder"),
        ("My shoulder is no easier", "My shoulder is no easier"),
        (" I can't  reach ", "I can’t reach"),
        ("can’t reach the top cupboards", "can’t reach the top cupboards"),
        ("and I can’t reach", "and I can’t reach"),
        ("it's 2.5 feet up", "it's 2.5 feet up"),
    ],
)
def test_a_run_of_whole_words_is_spoken_as_she_said_it(chosen, spoken):
    assert select_words(SAID, chosen) == spoken


@pytest.mark.parametrize(
    ("said", "chosen", "cause"),
    [
        (SAID, "My shoulder is worse", "own words"),
        (SAID, "My shoulder cupboards", "own words"),
        (SAID, ",", "own words"),
        ("", "anything", "own words"),
        (SAID, "My should", "whole words"),
        (SAID, "I can", "whole words"),
        (SAID, "5 feet", "whole words"),
        (SAID, "easier", "changes the meaning"),
        (SAID, "the top cupboards", "changes the meaning"),
        ("I cannae get to the shops", "get to the shops", "changes the meaning"),
        ("i dont sleep well", "sleep well", "changes the meaning"),
        ("I can hardly walk to the shops", "walk to the shops", "changes the meaning"),
        ("the knee is not", "the knee is", "End later"),
        ("the knee isn't any better", "the knee", "End later"),
        ("the knee is um never right", "the knee is", "End later"),
        ("It's not, um, any better", "any better", "Start earlier"),
        ("I never take 2.5 of them", "of them", "changes the meaning"),
    ],
)
def test_a_cut_that_adds_breaks_or_reverses_is_refused(said, chosen, cause):
    with pytest.raises(NotAllowed, match=cause):
        select_words(said, chosen)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.text("ab n't,.’", max_size=20), st.text("ab n't,.’", max_size=6))
def test_whatever_is_allowed_is_a_stretch_of_what_she_said(said, chosen):
    try:
        spoken = select_words(said, chosen)
    except NotAllowed:
        return
    assert spoken in said
