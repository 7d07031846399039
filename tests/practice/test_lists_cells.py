from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from practice.identifiers import normalise_identifier
from practice.lists.dates import read_date
from practice.lists.names import read_first_name, read_surname, split_full_name
from practice.phones import display_phone, normalise_phone

VISIT = date(2027, 3, 8)
PARTS_OF_NAMES = ["Ada", "ADA", "Mrs", "MRS", "van", "Mac", "Mc", "OBE", "A", *",()."]


@pytest.mark.parametrize(
    "text",
    ["07700 900123", "7700900123", "O7700900123", "+44 (0)7700 900123", "447700900123",
     "0044 7700 900123", " (07700) 900-123 "],
)  # fmt: skip
def test_a_number_is_read_however_it_is_written(text):
    assert normalise_phone(text) == "+447700900123"


@pytest.mark.parametrize(
    "text",
    ["", "960123", "496 0123", "0770090012", "077009001234", "00000000000", "999", "7.7E+09",
     "07700 900123 (son)", "07700 900123 / 01632 960123", "0770090012A"],
)  # fmt: skip
def test_part_of_a_number_or_more_than_one_is_no_number(text):
    assert normalise_phone(text) is None


def test_a_number_is_shown_as_staff_would_dial_it():
    assert display_phone("+441632960123") == "01632 960123"
    assert display_phone("") == ""


def test_any_one_wrong_digit_fails_the_check():
    number = "9990000018"
    assert normalise_identifier("999 000 0018") == number
    slips = {number[:at] + digit + number[at + 1 :] for at in range(10) for digit in "0123456789"}
    assert set(filter(normalise_identifier, slips)) == {number}
    assert normalise_identifier("0000000000") is None


@pytest.mark.parametrize(("text", "chi"), [("206410026", "0206410026"), ("0206410029",) * 2])
def test_a_lost_zero_or_a_modulus_10_chi_number_needs_the_date_of_birth(text, chi):
    assert normalise_identifier(text, date(1941, 6, 2)) == chi
    assert normalise_identifier(text, date(1941, 6, 3)) is None
    assert normalise_identifier(text) is None


@pytest.mark.parametrize(
    "text",
    ["02/06/1941", "2/6/41", "02.06.1941", "02-Jun-41", "2 JUNE 1941", "Monday 2nd June 1941",
     "June 2, 1941", "1941-06-02", "1941-06-02T00:00:00Z", "02/06/1941 9:05 PM", "19410602",
     "02061941", "02Jun1941", "15129", "15129.375"],
)  # fmt: skip
def test_a_date_is_read_however_it_is_written(text):
    assert read_date(text).on_or_before(VISIT) == date(1941, 6, 2)


@pytest.mark.parametrize("text", ["1941", "June 1941", "02/06", "020641", "2 Jum 1941", "####"])
def test_part_of_a_date_is_no_date(text):
    assert read_date(text) is None


def test_a_two_digit_year_is_the_latest_not_after_the_visit():
    assert read_date("08/03/27").on_or_before(VISIT).year == 2027
    assert read_date("09/03/27").on_or_before(VISIT).year == 1927


@pytest.mark.parametrize(
    ("text", "first_name", "surname"),
    [
        ("MCKAY, ADA MAY (MRS)", "Ada", "McKay"),
        ("D’ARCY-FINCH, Mrs Zoë", "Zoë", "D'Arcy-Finch"),
        ("Rev. Dr Ada May Finch OBE", "Ada", "Finch"),
        ("Mr Piet van der Berg", "Piet", "van der Berg"),
        ("LLOYD FINCH Ada (Miss)", "Ada", "Lloyd Finch"),
        ("Ada LLOYD FINCH", "Ada", "Lloyd Finch"),
        ("ada lord", "Ada", "Lord"),
        ("LORD, Ada", "Ada", "Lord"),
        ("Ada MacKAY", "Ada", "MacKay"),
        ("Mrs Finch", None, None),
    ],
)
def test_a_full_name_is_split_and_recased(text, first_name, surname):
    assert split_full_name(text) == (first_name, surname)


@pytest.mark.parametrize("text", ["=1+1", "<b>Ada</b>", "ZoÃ«", "Zo\ufffd", "#N/A", "A" * 61])
def test_what_could_not_be_said_aloud_is_no_name(text):
    assert read_first_name(text) is None
    assert read_surname(text) is None


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.lists(st.sampled_from(PARTS_OF_NAMES), max_size=6))
def test_no_arrangement_of_a_name_breaks_the_reader(words):
    for name in split_full_name(" ".join(words)):
        assert name is None or name[0].isalpha()
