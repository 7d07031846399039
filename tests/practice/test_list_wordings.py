"""Statuses, names and dates as clinical systems word them."""

from datetime import date

import pytest

from practice.lists.limits import ListRefused, ReadsTwoWays
from practice.lists.names import split_full_name
from practice.lists.reading import read_list
from tests.practice.list_files import ada, as_csv, read, table, zoe


def facts(**cells):
    (person,) = read(ada(consent=None, **cells)).people.values()
    return person.facts


@pytest.mark.parametrize(
    ("attended", "statuses"),
    [
        (True, ["Visited and seen", "Telephone consultation completed", "Left", "Seen by GP"]),
        (
            False,
            ["Visited - not in", "Left without being seen", "Didn't attend", "Call not completed"],
        ),
        (None, ["Left message", "Booked", "To be seen", "Arrived", "Unknown", "Send in"]),
    ],
)
def test_a_status_is_read_by_its_words(attended, statuses):
    assert {read(ada(status=status)).rows[0].attended for status in statuses} == {attended}


@pytest.mark.parametrize(
    ("heading", "cells", "expected"),
    [
        ("Registration status", ["Temporary", "Applied", "Regular GMS", "Yes"], {"departure": ""}),
        ("Registration status", ["Deducted", "Not registered", "No", "Zzz"], {"departure": "left"}),
        ("Registration status", ["Deceased", "Deducted - death"], {"departure": "died"}),
        ("Date of death", ["14/03/2027", "Yes"], {"departure": "died"}),
        ("Deduction date", ["14/03/2027"], {"departure": "left"}),
        ("Status", ["Cancelled Due To Death", "Patient deceased"], {"departure": "died"}),
        ("Status", ["Cancelled - death in the family"], {}),
        (
            "Communication need",
            ["Not needed", "None recorded", "No needs", "N/A"],
            {"need_kind": ""},
        ),
        ("Communication need", ["", "Not recorded"], {}),
        ("Communication need", ["BSL interpreter"], {"need_kind": "signing"}),
        ("Communication need", ["No English", "Yes"], {"need_kind": "other"}),
        ("Interpreter needed", ["Yes", "Urdu"], {"need_kind": "interpreter"}),
    ],
)
def test_a_fact_is_read_by_its_words(heading, cells, expected):
    assert [facts(**{heading: cell}) for cell in cells] == [expected] * len(cells)


def test_a_death_on_any_of_her_rows_counts():
    found = read(ada(seen="08/03/2027"), ada(status="Cancelled Due To Death"))
    assert [row.as_json()["registered"] for row in found.rows] == [False, False]


def test_a_blank_calling_name_gives_way_to_the_forename():
    rows = [
        ada(first=None, Forename="Margaret", **{"Calling Name": name}) for name in ("Peggy", "")
    ]
    assert [read(row).rows[0].person.first_name for row in rows] == ["Peggy", "Margaret"]


@pytest.mark.parametrize(
    "text",
    ["The Rev Ada Finch", "Rev Canon Ada Finch", "Mrs Ada Finch née Holt", "Ada Finch (nee Holt)",
     "FINCH nee HOLT, Ada", "Lt Col Ada Finch OBE JP", "The Rt Hon Ada Finch, MBE"],
)  # fmt: skip
def test_titles_and_former_names_are_dropped(text):
    assert split_full_name(text) == ("Ada", "Finch")


def test_the_clinician_and_slot_type_are_those_that_she_attended():
    def slot(status, who, kind):
        return ada(status=status, Clinician=who, **{"Slot Type": kind})

    slots = [
        slot("DNA", "Dr Ash", "Review"),
        slot("Seen", "Jo", "Bloods"),
        slot("Seen", "Dr Vane", "GP"),
    ]
    (row,) = read(*slots).rows
    assert (row.clinician, row.slot_type) == ("Dr Vane; Jo", "Bloods; GP")


def test_names_in_capitals_with_no_comma_are_asked_about():
    def named(*names, chosen=None):
        rows = [
            who(first=None, surname=None, Name=n) for who, n in zip((ada, zoe), names, strict=True)
        ]
        return [(p.first_name, p.surname) for p in read(*rows, chosen=chosen).people.values()]

    with pytest.raises(ReadsTwoWays):
        named("FINCH ADA", "DE SOUZA ZOE MAY")
    both = [("Ada", "Finch"), ("Zoe", "De Souza")]
    assert named("FINCH ADA", "DE SOUZA ZOE MAY", chosen={"names": "surname-first"}) == both
    assert named("ADA FINCH", "ZOE DE SOUZA", chosen={"names": "first-name-first"}) == both
    assert named("MRS ADA FINCH", "DE SOUZA, ZOE") == both


def test_dates_that_are_likelier_month_first_are_asked_about():
    def days(*seen, born="06/02/1941", **chosen):
        file = as_csv(table(*(ada(seen=day, born=born) for day in seen)))
        return [str(row.seen_on) for row in read_list(file, date(2027, 3, 4), chosen).rows]

    with pytest.raises(ReadsTwoWays):
        days("03/01/2027", "03/02/2027")
    assert days("03/01/2027", "03/02/2027", dates="month-first") == ["2027-03-01", "2027-03-02"]
    assert days("03/01/2027", "03/02/2027", dates="day-first") == ["2027-01-03", "2027-02-03"]
    assert days("01/03/2027", "03/03/2027") == ["2027-03-01", "2027-03-03"]
    with pytest.raises(ListRefused, match="not written month first"):
        days("03/01/2027", born="23/11/1938", dates="month-first")
