import io
import json
import zipfile
from datetime import date, datetime
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from practice.lists.columns import NOT_IN_FILE
from practice.lists.limits import MAX_BYTES, MAX_ROWS, ListRefused
from practice.lists.reading import read_list
from tests.practice.list_files import TODAY, ada, as_csv, as_xlsx, read, table, zoe

SAMPLES = Path(__file__).parents[3] / "shared" / "imports"
TWO = table(ada(), zoe())


def rows_of(data):
    found = read_list(data, TODAY)
    assert found.bad_rows == []
    return [row.as_json() for row in found.rows]


def refusal(data):
    with pytest.raises(ListRefused) as caught:
        read_list(data, TODAY)
    assert "ZZCLIN" not in repr(vars(caught.value))
    return caught.value


def only_row(*rows, **options):
    [row] = read(*rows, **options).rows
    return row.as_json()


def test_a_row_is_read_as_it_will_be_stored():
    assert only_row(ada()) == {
        "patient_ref": "9990000018", "first_name": "Ada", "surname": "Finch",
        "date_of_birth": "1941-06-02", "phone": "+447700900123", "seen_on": "2027-03-12",
        "attended": True, "medication_changed": False, "consent": True,
    }  # fmt: skip


SAVED = {
    "windows": lambda: as_csv(TWO, "cp1252"),
    "unicode text": lambda: as_csv(TWO, "utf-16", delimiter="\t"),
    "mark": lambda: as_csv(TWO, "utf-8-sig", quoting=1),
    "old mac": lambda: as_csv(TWO, lineterminator="\r"),
    "sep line": lambda: b"sep=;\r\n" + as_csv(TWO, delimiter=";"),
    "commas in notes": lambda: as_csv(table(ada(notes="a," * 90), zoe()), delimiter="\t"),
    "title and total": lambda: as_csv(
        [["Last run:", "15-Mar-2027", "By:", "Admin"], [], *TWO, [], ["Total", "2"]]
    ),
    "reordered export below": lambda: as_csv(
        table(ada()) + [line[::-1] for line in table(zoe())]
    ),
    "kept as text": lambda: as_csv(table(ada(nhs='="9990000018"', phone="'07700900123"), zoe())),
    "as numbers": lambda: as_csv(table(ada(nhs="9.990000018E+09", phone="7700900123.0"), zoe())),
    "typed workbook": lambda: as_xlsx(
        List=table(
            ada(nhs=9990000018, born=date(1941, 6, 2), seen=datetime(2027, 3, 12, 9), consent=True),
            zoe(phone=7700900123, meds=0),
        )
    ),
    "several sheets": lambda: as_xlsx(Cover=[["Calls"]], A=table(ada()), Blank=[], B=table(zoe())),
}  # fmt: skip


@pytest.mark.parametrize("way", SAVED)
def test_the_way_a_list_was_saved_makes_no_difference(way):
    assert rows_of(SAVED[way]()) == rows_of(as_csv(TWO))


def test_utf_8_is_not_mistaken_for_windows_1252():
    assert only_row(ada(first="Þóra", surname="ÉÉÉ", notes=""))["first_name"] == "Þóra"


@pytest.mark.skipif(not SAMPLES.exists(), reason="the sample exports are kept outside the project")
@pytest.mark.parametrize("today", [TODAY, date(2027, 1, 2)])
def test_every_sample_export_gives_the_same_appointments(today):
    expected = json.loads((SAMPLES / "expected.json").read_text())
    paths = [path for path in SAMPLES.iterdir() if path.suffix in (".csv", ".txt", ".xlsx")]
    assert paths
    for path in paths:
        found = read_list(path.read_bytes(), today)
        assert ([row.as_json() for row in found.rows], found.bad_rows) == (expected, [])


def test_a_bad_row_has_the_number_that_a_spreadsheet_shows():
    lines = [[], ["Title"], *table(ada(notes="two\nlines")), [], list(zoe(nhs="12").values())]
    moved_right = [[None, None, *line] for line in lines]
    for data in (as_csv(lines), b"sep=,\n" + as_csv(lines), as_xlsx(List=moved_right)):
        assert list(map(str, read_list(data, TODAY).bad_rows)) == [
            "Row 6: The NHS number is not ten digits."
        ]


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ({"nhs": "9990000019"}, "check digit"),
        ({"nhs": "9.99E+09"}, "rounded"),
        ({"nhs": ""}, "blank"),
        ({"born": "30/02/1941"}, "not a real date"),
        ({"born": "02/06/2041"}, "after the appointment"),
        ({"born": "01/01/1900"}, "too long ago"),
        ({"seen": "ZZCLIN"}, "appointment date"),
        ({"first": "ZZCLIN 5mg"}, "first name"),
    ],
)
def test_a_bad_row_is_left_out_with_its_cause(fault, cause):
    found = read(ada(**fault), zoe())
    [bad] = found.bad_rows
    assert (bad.place.number, [row.person.first_name for row in found.rows]) == (2, ["Zoë"])
    assert cause in bad.cause
    assert "ZZCLIN" not in repr(found)


@pytest.mark.parametrize(
    "rows",
    [
        [ada(), zoe(born="11/23/1938")],
        [ada(seen="03/13/2027")],
        [ada(seen="03/08/2027"), zoe(seen="03/09/27")],
    ],
)
def test_a_file_that_shows_itself_month_first_is_asked_about(rows):
    assert "month before the day" in refusal(as_csv(table(*rows))).cause


def test_one_number_under_two_people_is_used_for_neither():
    found = read(ada(), zoe(), ada(first="Ida", consent="No"))
    assert [bad.place.number for bad in found.bad_rows] == [2, 4]
    assert list(found.people) == ["9990000026"]
    assert found.stops == {"9990000018": {"consent": False}}


@pytest.mark.parametrize(
    ("other", "consent"),
    [
        (ada(consent="No"), False),
        (ada(consent=""), None),
        (ada(consent="ask her son"), None),
        (ada(consent="No", born="?"), False),
    ],
)
def test_consent_must_be_given_on_every_row(other, consent):
    assert only_row(ada(), other)["consent"] is consent
    assert only_row(other, ada())["consent"] is consent


def test_a_missed_appointment_changes_no_medication_on_a_day_she_was_seen():
    for rows in ([ada(status="DNA", meds="Yes"), ada()], [ada(), ada(status="DNA", meds="Yes")]):
        row = only_row(*rows)
        assert (row["attended"], row["medication_changed"]) == (True, False)
    assert only_row(ada(), ada(meds="Yes"))["medication_changed"] is True


def test_the_mobile_is_used_or_else_the_home_number():
    home = {"Home Tel No.": "01632 960123"}
    assert only_row(ada(**home))["phone"] == "+447700900123"
    assert only_row(ada(phone="", **home))["phone"] == "+441632960123"
    assert only_row(ada(phone="0770", **home))["phone"] == "+441632960123"


def test_of_two_numbers_the_later_is_used_and_on_one_day_neither():
    assert read(ada(), ada(seen="01/03/2027", phone="07700900999")).rows[1].person.phone == (
        "+447700900123"
    )
    assert only_row(ada(), ada(phone="07700900999"))["phone"] is None


@pytest.mark.parametrize(
    ("change", "note"),
    [
        ({"status": "Booked"}, "“Booked”"),
        ({"status": "ZZCLIN ankles"}, "The status does not say"),
        ({"born": "02/06/25"}, "over 100"),
        ({"phone": "7.7E+09"}, "rounded"),
        ({"consent": None}, "No column was taken for consent"),
        ({"seen": "16/03/2027"}, "after today"),
    ],
)
def test_staff_are_shown_what_deserves_a_look(change, note):
    found = read(ada(**change))
    assert len(found.rows) == 1
    assert [note in remark.cause for remark in found.notes] == [True]


def test_a_need_or_a_death_is_kept_only_as_yes_or_no():
    row = only_row(ada(**{"Communication needs": "ZZCLIN deaf", "Date of death": "14/03/2027"}))
    assert (row["communication_need"], row["registered"]) == (True, False)


def test_a_comma_that_shifts_the_cells_cannot_give_consent():
    data = as_csv(table(ada(notes="NOTES", meds="Yes", consent=""))).replace(b"NOTES", b"a, ZZCLIN")
    found = read_list(data, TODAY)
    assert (found.people, len(found.bad_rows)) == ({}, 1)


def test_an_unclosed_quote_does_not_swallow_the_rows_below():
    data = as_csv(table(ada(notes="NOTES"), zoe())).replace(b"NOTES", b'"ZZCLIN')
    assert refusal(data).cause.startswith("Row 2 ")


def test_a_choice_of_column_overrides_and_one_that_has_gone_is_ignored():
    row = ada(Agreed="No")
    assert only_row(row, chosen={"consent": "agreed"})["consent"] is False
    assert only_row(row, chosen={"consent": "Gone"})["consent"] is True
    assert "consent" not in read(row, chosen={"consent": NOT_IN_FILE}).columns


def test_headings_that_are_missing_unknown_or_repeated_are_offered_for_choosing():
    assert refusal(as_csv(table(ada(born=None)))).columns["consent"] == "Consent"
    assert refusal(as_csv([list("ABCDEFGHIJ"), *TWO[1:]])).headings == tuple("ABCDEFGHIJ")
    twice = as_csv([[*TWO[0], "Consent"], [*TWO[1], "No"]])
    assert refusal(twice).headings[-1] == "Consent (2)"
    [row] = read_list(twice, TODAY, {"consent": "Consent (2)"}).rows
    assert row.person.facts == {"consent": False}


def test_a_patient_is_never_offered_as_the_headings():
    assert refusal(as_csv(TWO[1:])).headings == ()


def test_a_hidden_sheet_is_not_read():
    def hide(workbook):
        workbook["Old"].sheet_state = "hidden"

    found = read_list(as_xlsx(hide, List=table(ada()), Old=table(zoe())), TODAY)
    assert len(found.rows) == 1
    assert "hidden" in found.notes[0].cause


def test_a_file_past_the_limits_is_refused():
    assert "50 MB" in refusal(b"x" * (MAX_BYTES + 1)).cause
    assert "200,000 rows" in refusal(as_csv(TWO[:1]) + b"x\n" * (MAX_ROWS + 1)).cause


@pytest.mark.parametrize("corner", ["XFD1048576", "K1048576"])
def test_a_vast_sparse_sheet_is_refused(corner):
    def stray(workbook):
        workbook["List"][corner] = "x"

    assert "stray cell" in refusal(as_xlsx(stray, List=TWO)).cause


def test_a_workbook_that_unpacks_beyond_reason_is_refused():
    file = io.BytesIO(as_xlsx(List=TWO))
    with (
        zipfile.ZipFile(file, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open("xl/padding.xml", "w") as part,
    ):
        for _ in range(301):
            part.write(bytes(1024**2))
    assert "unpacks" in refusal(file.getvalue()).cause


@pytest.mark.parametrize(
    "data", [b"%PDF-1.7\n", b"<html><table>", b"PK\x03\x04cut short", b"\xd0\xcf\x11\xe0cut short"]
)
def test_another_kind_of_file_is_refused(data):
    assert "not a CSV, TSV or Excel list" in refusal(data).cause


@settings(derandomize=True, deadline=None, max_examples=200)
@example(91, 12, b"")
@given(st.integers(0, 300), st.integers(0, 12), st.binary(max_size=6))
def test_a_damaged_file_is_read_or_refused_and_quotes_no_notes(at, cut, junk):
    data = as_csv(TWO)
    try:
        found = read_list(data[:at] + junk + data[at + cut :], TODAY)
    except ListRefused as refused:
        assert "ZZCLIN" not in repr(vars(refused))
    else:
        assert "ZZCLIN" not in repr(found)
