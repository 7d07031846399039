"""`references/envelope.md` is run as it is written."""

from datetime import date, time

import pytest

from rebooking.hearing.offers import Reason, match_offer
from references.files import shipped_text
from review.envelope import Envelope

TODAY = date(2027, 3, 11)


def table(heading):
    section = shipped_text("envelope.md").split(f"## {heading}\n")[1].split("\n## ")[0]
    rows = [line[1:-1].split("|") for line in section.splitlines() if line.startswith("|")]
    return [[cell.strip(" `") for cell in row] for row in rows[2:]]


@pytest.mark.parametrize(("narrowed", "said", "reason", "slot"), table("Worked cases"))
def test_worked_case(narrowed, said, reason, slot):
    part = {"morning": "time_of_day", "in_person": "mode"}.get(narrowed, "clinician")
    envelope = Envelope(date(2027, 3, 15), date(2027, 3, 26), **{part: narrowed})
    if narrowed == "from today":
        envelope = Envelope(TODAY, envelope.latest)

    earlier, _, said = said.rpartition(" / ")
    match = match_offer(said.split(" + "), envelope, TODAY, after=time(11), earlier=earlier)

    day = f"{match.day.day} {match.day:%B}" if match.day else ""
    at = f"{match.time:%H:%M}" if match.time else ""
    assert (match.reason.name.lower(), f"{day} {at}".strip()) == (reason, slot)


def test_the_table_of_verdicts_is_the_codes():
    assert table("Verdicts") == [
        [each.verdict, each.name.lower(), each.asks, each.explanation] for each in Reason
    ]


def test_every_reason_has_a_worked_case():
    assert {Reason[row[2].upper()] for row in table("Worked cases")} == set(Reason)
