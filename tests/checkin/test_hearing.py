from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from checkin.hearing.answers import Cue, hear
from checkin.questions import REPLIES
from references.loader import shipped
from references.red_flags import RedFlagList

# Plainness must hold without help from the list, since it is the net for what the list misses.
SPEECH = Path(__file__).parents[1] / "speech"
BLINDED = RedFlagList.parse("## Red flags\n### none\nSource: none\n- xylophone\n")


def heard(question, text="", digits=""):
    return hear(BLINDED, question, text, digits, first_name="Edith")


def cases(table):
    return [
        (*key, text) if isinstance(key, tuple) else (key, text)
        for key, texts in table.items()
        for text in texts
    ]


ANSWERS = {
    ("feeling", "better"): [
        "No worse, a bit better if anything",
        "I'm not coughing now, much better",
        "Better or worse? Oh, better.",
        "I couldn't be better",
        "I thought it would be the same but it's better",
        "The cough is dying away",
        "Number one",
    ],
    ("feeling", "same"): ["It hasn't improved", "i dont think its got any better", "Two"],
    ("feeling", "worse"): [
        "Better, no, worse",
        "I was better on Tuesday, today I'm worse",
        "Better? No, the other way.",
        "It wasn't this sore before",
        "The pain is stronger",
        "I thought I'd be better by now but I'm worse",
        "I wouldn't call it the same, it's worse.",
    ],
    ("feeling", None): [
        "My knee's better but my back's worse",
        "not better no worse",
        "I'd better sit down",
        "I hope I'll be better soon",
        "The weather's picked up",
        "Better?",
        "My grandson's getting stronger",
        "No better, it's getting gammier",
        "Yes",
    ],
    ("medication_ok", "yes"): [
        "No, they're fine",
        "They haven't upset me",
        "No trouble, no",
        "I was rough at first but I'm fine with them",
        "I wasn't at first but I am now",
    ],
    ("medication_ok", "no"): ["They're not working", "I don't think they suit me", "No good"],
    ("medication_ok", "unsure"): ["I don't know if they're helping"],
    ("medication_ok", None): ["Yes but they make me dizzy", "It's a lovely day", "No fireworks"],
    ("wants_seen", "yes"): ["I wouldn't say no", "No, actually, yes", "Yes, no rush though"],
    ("wants_seen", "no"): ["Yes, well, no, I don't think so", "no thats okay thanks"],
    ("wants_seen", "unsure"): ["Maybe aye, maybe no", "I'm not sure I need to"],
    ("wants_seen", None): [
        "I don't want to be a bother",
        "Nothing on the telly",
        "I'm fine but the doctor did say",
    ],
    ("when_easier", "morning"): ["Not afternoons", "Tuesday morning", "Morning rather than pm"],
    ("when_easier", "afternoon"): ["The carers come in the morning", "Half past two"],
    ("when_easier", "either"): ["Morning or afternoon, I don't mind"],
    ("when_easier", "unsure"): ["Fridays"],
    ("when_easier", None): [
        "Good morning",
        "The postman came at ten",
        "Evenings",
        "It rained all afternoon",
    ],
    ("greeting", "yes"): ["Yes?", "Edith speaking", "Yes, who's calling?"],
    ("greeting", "no"): ["You've got the wrong number"],
    ("greeting", None): [
        "Hello?",
        "01632 960123",
        "John speaking",
        "Yes, she's here",
        "Yes, hang on, I'll get her",
        "Hello, this is Edith, please leave a message",
    ],
    ("good_time", "yes"): ["No, that's fine, go on", "I'm not busy"],
    ("good_time", "no"): ["I'm just going out", "Can you ring me later on?"],
    ("good_time", None): ["please dont phone me again"],
    ("understood", "yes"): ["Yes, I'll ring 111"],
    ("understood", None): ["Yes, but is it serious?", "yes is it bad", "Okay?", "I think so"],
    ("call_back", "no"): ["That won't do"],
    ("call_back", None): ["Two"],
    ("closing", None): ["Yes"],
}


@pytest.mark.parametrize(("question", "answer", "text"), cases(ANSWERS))
def test_her_answer(question, answer, text):
    assert heard(question, text).answer == answer


@pytest.mark.parametrize("text", (SPEECH / "doubt-not-cleared.txt").read_text().splitlines())
def test_only_a_clear_no_clears_a_doubt(text):
    assert heard("doubt", text).answer != "no"


@pytest.mark.parametrize(
    ("question", "text", "digits", "answer"),
    [
        ("feeling", "", "3", "worse"),
        ("feeling", "", "33#", "worse"),
        ("feeling", "", "13", None),
        ("feeling", "", "7", None),
        ("feeling", "Better", "1", "better"),
        ("feeling", "Better", "3", None),
        ("when_easier", "", "2", "afternoon"),
        ("doubt", "", "2", "no"),
        ("worry", "", "1", "yes"),
        ("closing", "", "1", None),
    ],
)
def test_the_keypad(question, text, digits, answer):
    assert heard(question, text, digits).answer == answer


def test_talk_of_cold_callers_does_not_hide_an_opt_out():
    hearing = heard("good_time", "I don't accept cold calls, so take me off your list")
    assert Cue.OPT_OUT in hearing.cues


def test_key_0_asks_for_a_person():
    assert heard("feeling", digits="0").cues == {Cue.WANTS_PERSON}


@pytest.mark.parametrize(
    "text",
    [
        "No, only my knee",
        "Yes, the rent",
        "No sleep",
        "No, but I'm not fine",
        "No, I was happy once",
        "No, but I have nobody",
        "Nothing works",
        "I feel nothing",
        "I'm alright but my husband isn't",
        "the doctor was lovely but my knee hurts",
        "I don't know what to do about the stairs",
        "Hang on, there is the boiler",
    ],
)
def test_a_worry_is_carried(text):
    hearing = heard("worry", text)
    assert (hearing.carried, hearing.answer, hearing.plain) == (True, None, False)


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("Nothing", "no"),
        ("No, why would there be", "no"),
        ("No, the doctor was very thorough", "no"),
        ("Yes, there is.", "yes"),
        ("Pardon?", None),
        ("I don't know", None),
        ("Hang on, let me turn the telly down", None),
        ("", None),
    ],
)
def test_a_turn_with_nothing_of_her_own_is_not_carried(text, answer):
    hearing = heard("worry", text)
    assert (hearing.carried, hearing.answer) == (False, answer)


def test_nothing_is_carried_from_another_question():
    assert not heard("feeling", "My knee is stiff").carried


PLAIN = {
    "greeting": ["Hello, yes, this is Edith.", "Hello?"],
    "good_time": ["Aye, go ahead"],
    "feeling": ["I'm feeling a lot better, thank you", "Pardon? Oh, the same."],
    "medication_ok": ["I'm getting on fine with them"],
    "worry": ["No, I'm quite content, thank you for asking", ""],
    "wants_seen": ["No, I don't need to"],
    "closing": ["That's very kind, cheerio"],
}


@pytest.mark.parametrize(("question", "text"), cases(PLAIN))
def test_answers_and_pleasantries_are_plain(question, text):
    assert heard(question, text).plain


@pytest.mark.parametrize("question", REPLIES)
@pytest.mark.parametrize(
    "text",
    [
        "not alright",
        "I'm not good",
        "no I can't",
        "no good",
        "I'm no well",
        "It's not nothing",
        "I have nothing",
        "I feel nothing",
        "Is it alright?",
        "Yes, but I'm",
        "I'm much worse",
        "Goodbye for ever",
        "No, I'm at peace now",
    ],
)
def test_known_words_do_not_add_up_to_a_plain_worry(question, text):
    assert not heard(question, text).plain


def test_a_bare_yes_to_the_worry_is_not_plain():
    assert not heard("worry", "Yes").plain
    assert not heard("worry", digits="1").plain


def test_an_alarm_is_never_plain():
    strict = RedFlagList.parse("## Red flags\n### worse\nSource: a Practice\n- worse\n")
    assert heard("feeling", "Worse").plain
    assert not hear(strict, "feeling", "Worse").plain


@pytest.mark.parametrize(("question", "text"), cases(PLAIN))
def test_one_unknown_word_anywhere_ends_plainness(question, text):
    words = text.split()
    for at in range(len(words) + 1):
        assert not heard(question, " ".join([*words[:at], "railway", *words[at:]])).plain


CUES = {
    Cue.PARDON: ["Eh?", "Yes, sorry, what was that?", "Did you say mornings?"],
    Cue.WHO_IS_CALLING: ["Who did you say you were?", "Am I talking to a machine?"],
    Cue.WANTS_PERSON: ["I don't talk to machines", "Can I speak to the doctor now"],
    Cue.OPT_OUT: [
        "I wish you'd stop ringing",
        "I don't want these calls",
        "Don't ring again. If you do I'll complain",
    ],
    Cue.VOICEMAIL: ["The person you are calling is on the phone"],
    Cue.SCREENING: ["Calls are being screened. Please say your name after the tone"],
    Cue.FETCHING: ["Hold on, I'll pass you over", "Mum! It's for you"],
    Cue.WAIT: ["Bear with me"],
    Cue.WRONG_NUMBER: ["There's no Edith here"],
}


@pytest.mark.parametrize(("cue", "text"), cases(CUES))
def test_a_cue_is_heard_and_is_no_yes(cue, text):
    hearing = heard("greeting", text)
    assert hearing.cues == {cue}
    assert hearing.answer != "yes"


@pytest.mark.parametrize(
    ("question", "text"),
    [
        ("good_time", "Don't call me again today"),
        ("good_time", "Don't take me off the list"),
        ("feeling", "The family never stop ringing"),
        ("feeling", "It doesn't bother me any more"),
        ("feeling", "I wish I could stop this ringing in my ears"),
        ("wants_seen", "No need to ring again"),
        ("good_time", "I'm not available just now"),
        ("understood", "I didn't understand"),
        ("feeling", "Pardon? Oh, better."),
        ("when_easier", "Hang on, afternoons"),
        ("worry", "The hospital has the wrong number for me"),
        ("worry", "I didn't like to ask him to repeat it"),
    ],
)
def test_look_alikes_and_cues_that_have_passed(question, text):
    assert not heard(question, text).cues


PIECES = ["no", "not", "yes", "better", "I'm", "mornings", "pardon", "nothing", ",", "?", "um", "."]


@settings(derandomize=True, deadline=None, max_examples=200)
@given(
    st.sampled_from(list(REPLIES)),
    st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=8).map(" ".join),
    st.text("0123#*", max_size=2),
)
def test_any_turn_gives_one_of_the_questions_values_or_none(question, text, digits):
    hearing = hear(shipped().red_flags, question, text, digits)
    assert hearing.answer in (None, *REPLIES[question].values)
    assert not (hearing.carried and (hearing.plain or hearing.answer))


@pytest.mark.parametrize(
    ("question", "text", "answer"),
    [
        ("feeling", "Since Friday, are you feeling better", None),
        ("feeling", "or worse? Better, thank you.", "better"),
        ("worry", "Is there anything worrying you?", None),
        ("doubt", "please say yes or no", None),
        ("greeting", "Am I speaking to Edith", None),
    ],
)
def test_our_own_question_come_back_is_not_her_answer(question, text, answer):
    hearing = heard(question, text)
    assert (hearing.answer, hearing.carried, hearing.plain) == (answer, False, True)
    assert (Cue.ECHO in hearing.cues) is (answer is None)


def test_her_own_words_that_begin_as_ours_do_are_no_echo():
    assert heard("worry", "Is there anything for this itch").carried
