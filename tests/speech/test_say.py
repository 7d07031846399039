from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from calls.call_backs import read_callback
from references.language import normalise
from speech.times.say import say_date_of_birth, say_day, say_time, say_when
from speech.times.values import Clock, Day, PartOfDay

LONDON = ZoneInfo("Europe/London")
SEEDED = settings(derandomize=True, deadline=None, max_examples=100)


def read(text, kind):
    return normalise(text).values(kind)


@pytest.mark.parametrize(
    ("at", "words"),
    [
        (time(9, 10), "ten past nine in the morning"),
        (time(11, 45), "quarter to twelve in the morning"),
        (time(12), "twelve noon"),
        (time(14), "two o'clock in the afternoon"),
        (time(18, 21), "twenty one minutes past six in the evening"),
    ],
)
def test_a_time_names_its_half_of_the_day(at, words):
    assert say_time(at) == words


def test_days_and_dates_of_birth():
    assert say_day(date(2027, 3, 11)) == "Thursday the 11th of March"
    assert say_date_of_birth(date(1941, 6, 2)) == "the 2nd of June 1941"


def test_when_is_said_on_the_practices_clock():
    now = datetime(2027, 6, 1, 10, tzinfo=LONDON)
    assert say_when(datetime(2027, 6, 1, 13, tzinfo=UTC), now) == (
        "today at two o'clock in the afternoon"
    )
    assert say_when(now + timedelta(1), now) == "tomorrow at ten o'clock in the morning"
    assert say_when(now + timedelta(3), now).startswith("on Friday the 4th of June at ")


def test_every_minute_of_the_day_reads_back_as_itself():
    for minute in range(24 * 60):
        at = time(*divmod(minute, 60))
        [clock] = read(say_time(at), Clock)
        for part in read(say_time(at), PartOfDay):
            clock = part.narrow(clock)
        assert clock.readings == {at}, say_time(at)


@SEEDED
@given(st.dates(date(1920, 1, 1), date(1999, 12, 31)))
def test_a_date_of_birth_reads_back_as_itself(day):
    assert read(say_date_of_birth(day), Day) == [Day(None, day.day, day.month, day.year)]


@SEEDED
@given(st.dates(date(2027, 1, 1), date(2028, 12, 31)), st.integers(0, 30), st.integers(481, 1200))
def test_a_promised_time_reads_back_as_itself(today, days, minute):
    now = datetime.combine(today, time(8), LONDON)
    due = datetime.combine(today + timedelta(days), time(*divmod(minute, 60)), LONDON)
    assert read_callback(normalise(say_when(due, now)), now, None).due == due
