import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from references.language import normalise


@pytest.mark.parametrize(
    ("said", "words"),
    [
        ("I can’t, I cant, I cannot", "i can not"),
        ("It's been sore and she'd like to", "it has been sore and she would like to"),
        ("Erm, well, uh, better", "well better"),
        ("I've, I've a pain in my, in my ch- chest", "i have a pain in my chest"),
        ("It's, like, tight", "it is tight"),
        ("It's like a weight", "it is like a weight"),
        ("Uh huh", "yes"),
        ("Ah cannae feel ma airm", "i can not feel my arm"),
        ("Summat's up wi' me leg", "something is up with my leg"),
        ("coughin and shakin in the rain", "coughing and shaking in the rain"),
        ("Naethin, d'ye ken what", "nothing do you know what"),
        ("chess pane", "chest pain"),
        ("38.5 at 9:10 on the 17th", "thirty eight five at nine ten on the seventeenth"),
        ("nine nine nine", "nine nine nine"),
        ("I've taken to, um, many", "i have taken too many"),
        ("I'm know worse, two much pain", "i am no worse too much pain"),
        ("Siân", "sian"),
    ],
)
def test_speech_is_read_as_standard_words(said, words):
    assert " ".join(normalise(said).words) == words


@pytest.mark.parametrize(
    "said",
    [
        "ring me back",
        "ring me just after two",
        "let me think",
        "no that is fine",
        "no the same",
        "no a bit worse",
        "there is no feeling",
        "i am ill",
        "i know better",
        "two bad nights",
    ],
)
def test_dialect_rules_leave_unpunctuated_standard_speech_alone(said):
    assert " ".join(normalise(said).words) == said


def test_each_word_knows_where_it_was_said():
    speech = normalise("Um, I cannae.")
    assert [speech.text[start:end] for start, end in speech.spans] == ["I", "cannae", "cannae"]


def test_punctuation_ends_clauses_and_sentences():
    speech = normalise("No, um, poorly. At 9.10 today")
    assert speech.clause_ends == (1, 2, 6)
    assert speech.sentence_ends == (2, 6)


@pytest.mark.parametrize(
    ("said", "pauses"),
    [
        ("I'm not, um, any better", 0),
        ("I don't. Feel any better", 0),
        ("I'm not, er, better", 0),
        ("I take them, um, at two", 0),
        ("Useless in the. Afternoon", 0),
        ("Better, um, I think", 1),
        ("No, um, worse", 1),
        ("I'm not. Worse", 1),
        ("I'm not? Any worse", 1),
    ],
)
def test_a_pause_inside_a_phrase_is_no_pause(said, pauses):
    assert len(normalise(said).clause_ends) - 1 == pauses


def test_her_name_is_heard_without_an_apostrophe():
    assert normalise("ediths out", "Edith").words == ("edith", "is", "out")


FRAGMENTS = st.sampled_from(["I", "'ve", "no", "um", "ch-", "chest", ",", ".", " ", "’", "İ", "12"])


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.text() | st.lists(FRAGMENTS).map("".join) | st.lists(FRAGMENTS).map(" ".join))
def test_any_text_gives_words_with_ordered_places_inside_it(text):
    speech = normalise(text)
    assert all(speech.words)
    assert len(speech.spans) == len(speech.words)
    assert all(0 <= start < end <= len(text) for start, end in speech.spans)
    assert list(speech.spans) == sorted(speech.spans)
    assert list(speech.clause_ends) == sorted(set(speech.clause_ends))
    assert speech.clause_ends[-1:] == ((len(speech.words),) if speech.words else ())
