import csv
import io
import re
from datetime import date, datetime, time, timedelta
from html import unescape

import pytest

from board.reasons import FlagNames
from board.spreadsheets import as_text
from board.templatetags import uk
from calls import promises
from calls.models import Turn
from holdfor.sweep import sweep
from rehearsal import surgery
from rehearsal.demo.past_weeks import invent_past_weeks
from rehearsal.people import reception_for
from review import items, releases, staff_calls
from review.flag_outcomes import FollowUp, deal_with, mark_missed
from review.models import StaffCall
from tests.board.morning import address_of, busy_morning, item_of, lists_on, signed_in, words_on
from tests.story import BOOKS, RED_FLAG, THURSDAY, WANTS_SEEN, at, release, reviewer, rung


def downloaded(client, **period):
    text = client.get("/reports/", {"csv": 1} | period).content.decode("utf-8-sig")
    return {
        (row["Table"], row["Measure"]): row["Value"] for row in csv.DictReader(io.StringIO(text))
    }


FREE = dict.fromkeys(("per_minute", "per_listen", "per_thousand_spoken", "per_detection"), "0")


def test_the_cost_counts_speech_and_machine_detection(stage):
    client = signed_in(reviewer(rung(stage).practice))
    spoken = sum(len(each.text) for each in stage.network.calls[0].log if each.speaker == "agent")
    cost = ("Estimated call cost", "Estimated cost, in pounds")
    assert downloaded(client, **FREE | {"per_detection": "100"})[cost] == "1.00"
    pounds = float(downloaded(client, **FREE | {"per_thousand_spoken": "100"})[cost])
    assert abs(pounds - spoken / 1000) < 0.02 < pounds


def test_the_figures_of_a_morning(stage):
    staff = busy_morning(stage)
    staff_calls.record(item_of("Albert").checkin, StaffCall.Result.SPOKE, by=staff)
    stage.directory.expect(surgery.BOOKING_LINE, [reception_for(BOOKS)])
    release(item_of("Edith"))
    stage.run_until(at("11:00"))
    staff.practice.rebookings.update(held_seconds=5400)
    client = signed_in(staff)

    figures = downloaded(client, **FREE | {"per_minute": "100"})
    assert [value for (table, _), value in figures.items() if table == "In all"] == [
        *("10", "8", "6", "0", "1", "1.5")
    ]
    assert figures["Promises", "Kept"] == "1"
    assert 14 < float(figures["Time until rung: urgent flags", "Median wait, in minutes"]) < 15
    assert figures["Why patients were not rung", "No consent is recorded"] == "1"
    minutes = sum(-(-call.seconds // 60) for call in staff.practice.calls.all())
    assert figures["Estimated call cost", "Estimated cost, in pounds"] == f"{minutes}.00"

    before = downloaded(client, first="2027-01-01", last="2027-03-10")
    stranger = signed_in(reviewer(surgery.open_practice("Oak Lane"), "stranger"))
    assert not any(map(float, [*before.values(), *downloaded(stranger).values()]))


def test_what_is_still_waiting_is_counted_as_such(stage):
    item = rung(stage, RED_FLAG)
    staff = reviewer(item.practice)
    for due in ("10:30", "15:00"):
        promises.add(item.patient, at(due), by=staff)
    stage.run_until(at("12:00"))
    figures = downloaded(signed_in(staff))
    assert 119 < float(figures["Time until rung: urgent flags", "Longest wait, in minutes"]) <= 120
    assert (figures["Promises", "Overdue"], figures["Promises", "Open"]) == ("1", "1")


def test_false_alarms_and_misses_are_counted_and_lead_to_their_calls(stage):
    staff = busy_morning(stage)
    albert, edith = item_of("Albert"), item_of("Edith")
    client = signed_in(staff)
    client.post(address_of(albert), {"action": "take"})
    stage.run_until(at("10:40"))
    items.open_transcript(albert, by=staff)
    deal_with(albert.checkin, FollowUp("spoke", turned_out="false_alarm"), by=staff)
    turn = Turn.objects.get(call__patient=edith.patient, speaker="other", line="worry")
    mark_missed(edith.checkin, turn, group="clot", note="", by=staff)

    figures = downloaded(client)
    assert figures["What flags turned out to be", "A false alarm"] == "1"
    assert figures["False alarms, by week", "Week of 2027-03-08"] == "1"
    assert 39 < float(figures["Time until rung: urgent flags", "Median wait, in minutes"]) < 40
    assert figures["How patients felt", "Worse"] == "1"
    pattern = albert.checkin.flags.exclude(pattern="")[0].pattern
    by_pattern = "False alarms and misses by pattern"
    assert figures[by_pattern, as_text(f"{pattern}: A false alarm")] == "1"

    def says_charts_start_early(first):
        period = {"first": first, "last": "11/03/2027"}
        return "The charts start before" in client.get("/reports/", period).text

    assert says_charts_start_early("11/03/2027") and not says_charts_start_early("08/03/2027")

    links = re.findall(r'href="(/reports/calls/[^"]*)"', client.get("/reports/").text)
    for column, name, words in (("false_alarm", "Albert", "weight"), ("missed", "Edith", "knee")):
        pages = [client.get(unescape(link)) for link in links if link.endswith(column)]
        assert len(pages) >= 2
        for page in pages:
            assert [each["checkin"].patient.first_name for each in page.context["calls"]] == [name]
            assert words in page.text


def test_the_demos_history_fills_the_report_and_leaves_no_work(practice):
    invent_past_weeks(practice, THURSDAY)
    client = signed_in(reviewer(practice))
    report = client.get("/reports/").context["report"]
    assert all(sum(each.value or 0 for each in chart.columns) for chart in report.charts)
    assert len(report.weeks) == 6 and all(grid.rows for grid in report.grids)
    assert not any(lists_on(client).values()) and sweep(at("10:00")) == []
    for item in (practice.items.filter(flagged=True)[0], practice.items.filter(flagged=False)[0]):
        assert item.patient.full_name in words_on(client.get(address_of(item)))
        assert client.get(f"/patients/{item.patient_id}/").status_code == 200


def test_a_withdrawn_release_is_not_put_down_to_reception(stage):
    item = rung(stage, WANTS_SEEN)
    staff = reviewer(item.practice)
    release(item)
    stage.run_until(at("10:15"))
    releases.withdraw(item, by=staff)
    stage.run_until(at("10:20"))
    measures = [name for table, name in downloaded(signed_in(staff)) if table == "Rebooking Calls"]
    assert measures == ["The Release was withdrawn"]


def test_a_formula_in_an_exported_cell_stays_text(stage, monkeypatch):
    client = signed_in(busy_morning(stage))
    monkeypatch.setattr(FlagNames, "name", lambda *_: "=1+1")
    assert ("Flags and misses by group", "'=1+1: Not recorded") in downloaded(client)


@pytest.mark.parametrize("cell", ["=A1", "+1", "-1", "@SUM(A1)", " =A1", "\tA1"])
def test_every_start_of_a_formula_is_made_text(cell):
    assert as_text(cell) == f"'{cell}"


@pytest.mark.parametrize(
    "asked",
    [{"first": "2027-03-12", "last": "2027-03-01"}, {"last": "9999-12-31"}, {"per_minute": "NaN"}],
)
def test_a_bad_period_gets_an_error(practice, asked):
    page = signed_in(reviewer(practice)).get("/reports/", asked | {"csv": 1})
    assert "There is a problem" in words_on(page)


def test_dates_and_times_read_as_they_do_in_the_uk():
    times = [time(9, 10), time(14), time(12), time(12, 5), time(0)]
    assert [uk.uk_time(each) for each in times] == [
        "9:10am",
        "2pm",
        "midday",
        "12:05pm",
        "midnight",
    ]
    assert uk.uk_when(at("09:10", date(2027, 3, 12))) == "tomorrow at 9:10am"
    summer_night = datetime.fromisoformat("2026-06-01T23:30Z")
    assert uk.uk_when(summer_night) == "Tuesday 2 June 2026 at 12:30am"
    assert uk.duration(timedelta(minutes=125)) == "2 hours 5 minutes"
    assert uk.ago(at("07:59")) == "1 minute ago"
