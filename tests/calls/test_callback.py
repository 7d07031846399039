from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from calls.call_backs import Wish, read_callback
from references.files import shipped_text
from references.language import english, in_english, normalise

LONDON = ZoneInfo("Europe/London")
NOW = datetime(2027, 3, 11, 10, 20, tzinfo=LONDON)  # a Thursday
TWO = NOW.replace(hour=14, minute=0)


@pytest.mark.parametrize(
    ("said", "offered", "due"),
    [
        ("Not just now, could you ring me at two o'clock?", None, "11 14:00"),
        ("Not today, ring me tomorrow at ten.", None, "12 10:00"),
        ("The diary's down, can you ring back at two?", None, "11 14:00"),
        ("try again after lunch", None, "11 14:00"),
        ("Friday at 3", None, "12 15:00"),
        ("Give me ten minutes.", None, "11 10:30"),
        ("an hour and a half", None, "11 11:50"),
        ("ring at two no three", None, "11 15:00"),
        ("the nurse is coming at two ring me at three", None, "11 15:00"),
        ("I'm at the hospital till three.", None, "11 15:00"),
        ("Nine in the morning.", None, "12 09:00"),
        ("Two's no good. Half four.", TWO, "11 16:30"),
        ("An hour later than that.", TWO, "11 15:00"),
        ("Same time but tomorrow.", TWO, "12 14:00"),
        ("कल सुबह दस बजे फ़ोन करें।", None, "12 10:00"),
        ("paune chaar baje call kar do", None, "11 15:45"),
        ("dedh ghante baad", None, "11 11:50"),
        ("నాలుగున్నరకు చేయండి", None, "11 16:30"),
        ("sayantram aidintiki cheyyandi", None, "11 17:00"),
    ],
)
def test_a_time_that_she_names_is_recorded(said, offered, due):
    read = read_callback(normalise(said), NOW, offered)
    assert (read.wish, f"{read.due:%d %H:%M}", read.why) == (Wish.NAMED, due, "")


@pytest.mark.parametrize(
    "said",
    [
        "Yes, that's fine.",
        "I don't see why not.",
        "Two o'clock's fine.",
        "Yes, this afternoon is fine.",
        "Yes, I'm not going out till four.",
        "yes the nurse goes at 1 so that's perfect",
        "haan ji theek hai",
    ],
)
def test_she_can_agree_to_a_time_said_aloud(said):
    read = read_callback(normalise(said), NOW, TWO)
    assert (read.wish, read.due) == (Wish.AGREED, TWO)


@pytest.mark.parametrize(
    ("said", "offered", "wish"),
    [
        ("later", None, Wish.LATER),
        ("I'm busy.", None, Wish.LATER),
        ("No, I've got the nurse coming at two.", None, Wish.LATER),
        ("Ring me back some other time.", None, Wish.LATER),
        ("Tomorrow.", None, Wish.LATER),
        ("Two or three.", None, Wish.LATER),
        ("Ring before two.", None, Wish.LATER),
        ("Ring me at nine today.", None, Wish.LATER),
        ("Ring at two, oh no, I'm out then.", None, Wish.LATER),
        ("At two I have the nurse.", None, Wish.NONE),
        ("Yes, but I'm out.", TWO, Wish.LATER),
        ("Right, well, that clashes with my physio.", TWO, Wish.LATER),
        ("Oh, I couldn't say.", TWO, Wish.LATER),
        ("Two o'clock?", TWO, Wish.LATER),
        ("Two? Not a hope, love.", TWO, Wish.LATER),
        ("Two o'clock, that's bingo.", TWO, Wish.LATER),
        ("No, there's no need.", TWO, Wish.NO_CALL),
        ("Don't ring back.", None, Wish.NO_CALL),
        ("Ring at two. No, don't bother.", None, Wish.NO_CALL),
        ("Yes.", None, Wish.NONE),
        ("No.", None, Wish.NONE),
        ("No, thank you.", TWO, Wish.NONE),
        ("Yes, now's fine.", None, Wish.NONE),
        ("Yes, go on, I've got ten minutes.", None, Wish.NONE),
        ("Yes, my daughter's here with me.", None, Wish.NONE),
        ("Yes, I'm not busy.", None, Wish.NONE),
        ("Yes, it's not a bad time at all.", None, Wish.NONE),
        ("Yes, I've just got my feet up.", None, Wish.NONE),
        ("My niece will ring at five.", None, Wish.NONE),
        ("teen baje nurse aayegi", None, Wish.NONE),
    ],
)
def test_all_else_is_not_recorded_and_says_why(said, offered, wish):
    read = read_callback(normalise(said), NOW, offered)
    assert (read.wish, read.due) == (wish, None)
    assert read.why


@pytest.mark.parametrize(
    ("said", "asks"),
    [
        ("Can you ring me back at two?", True),
        ("Could you call back later, dear?", True),
        ("Sorry, I've got to go.", True),
        ("I can't talk now.", True),
        ("Can we do this another time?", True),
        ("baad mein phone kijiye", True),
        ("Mornings, about ten.", False),
        ("Try mornings.", False),
        ("A phone call would do me.", False),
        ("I can't feel when I need to go, you see.", False),
        ("I was better this morning.", False),
        ("I'd like the doctor to ring me about it.", False),
        ("Could the doctor ring me tomorrow?", False),
        ("Could you ring me with the results tomorrow?", False),
        ("They said to ring back if it got worse.", False),
        ("I try to walk after lunch.", False),
        ("I have to go to the toilet a lot.", False),
        ("I've been having a bad time.", False),
        ("I can't stop coughing.", False),
    ],
)
def test_only_an_outright_request_interrupts_the_questions(said, asks):
    assert read_callback(normalise(said), NOW, None).asks is asks


@pytest.mark.parametrize(
    ("now", "said", "in_utc"),
    [
        (datetime(2027, 3, 27, 14), "This time tomorrow.", datetime(2027, 3, 28, 13)),
        (datetime(2027, 3, 27, 14), "In 20 hours.", datetime(2027, 3, 28, 10)),
        (datetime(2027, 3, 26, 14), "Monday at ten.", datetime(2027, 3, 29, 9)),
        (datetime(2027, 3, 28, 0, 45), "In half an hour.", datetime(2027, 3, 28, 1, 15)),
        (datetime(2027, 10, 30, 14), "This time tomorrow.", datetime(2027, 10, 31, 14)),
        (datetime(2027, 10, 30, 14), "In 20 hours.", datetime(2027, 10, 31, 9)),
        (datetime(2027, 10, 29, 14), "Monday at ten.", datetime(2027, 11, 1, 10)),
        (datetime(2027, 10, 31, 1, 45), "In half an hour.", datetime(2027, 10, 31, 1, 15)),
    ],
)
def test_both_clock_changes(now, said, in_utc):
    due = read_callback(normalise(said), now.replace(tzinfo=LONDON), None).due
    assert due.astimezone(UTC) == in_utc.replace(tzinfo=UTC)


@pytest.mark.parametrize("eve", [datetime(2027, 3, 27, 14), datetime(2027, 10, 30, 14)])
def test_a_time_that_the_clocks_skip_or_repeat_is_not_recorded(eve):
    read = read_callback(normalise("Tomorrow at 1:30 a.m."), eve.replace(tzinfo=LONDON), None)
    assert (read.due, read.why) == (None, "The clocks change at that time.")


def test_every_spelling_in_the_table_is_read_as_its_meaning():
    rows = [line[1:-1].split("|") for line in shipped_text("time-words.md").splitlines()]
    for meaning, *languages in (row for row in rows if len(row) == 3):
        if meaning.strip() not in ("Meaning", "---"):
            for spelling in ",".join(languages).split(","):
                if spelling.strip()[:1] not in ("", "-"):
                    read = in_english(normalise(spelling)).words
                    assert read == english().standard_words(meaning), spelling


WORDS = "ring me at in not no two 20 0 999 half past to minutes hour days monday the 31st am , ."


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from(WORDS.split()) | st.text(max_size=5), max_size=9), st.booleans())
def test_any_words_give_a_time_ahead_or_a_reason(words, was_offered):
    read = read_callback(normalise(" ".join(words)), NOW, TWO if was_offered else None)
    assert bool(read.due) is not bool(read.why)
    assert read.due is None or NOW < read.due < NOW + timedelta(63)
