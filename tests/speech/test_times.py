from datetime import timedelta

import pytest

from references.language import normalise
from speech.numbers import Number
from speech.times.values import Clock, Day


@pytest.mark.parametrize(
    ("said", "readings"),
    [
        ("half past 2:00", "02:30 14:30"),
        ("ten to 11:00 a.m.", "10:50"),
        ("at 02:30", "02:30 14:30"),
        ("14:05", "14:05"),
        ("nine oh five", "09:05 21:05"),
        ("at 930", "09:30 21:30"),
        ("quarter to, um, three", "02:45 14:45"),
        ("half past. Two.", "02:30 14:30"),
        ("five and twenty past ten", "10:25 22:25"),
        ("half past to", "02:30 14:30"),
        ("quarter to midday", "11:45"),
        ("March 20 9:30", "09:30 21:30"),
    ],
)
def test_a_clock_time_keeps_every_reading_however_it_is_written(said, readings):
    [clock] = normalise(said).values(Clock)
    assert sorted(f"{at:%H:%M}" for at in clock.readings) == readings.split()


@pytest.mark.parametrize(
    ("said", "minutes"),
    [
        ("3/4 of an hour", 45),
        ("a 1/4 of an hour", 15),
        ("an hour and a 1/2", 90),
        ("1 1/2 hrs", 90),
        ("1.5 hours", 90),
        ("half an, er, hour", 30),
        ("a couple of hours", 120),
        ("an hour and ten", 70),
        ("twenty five mins", 25),
    ],
)
def test_a_length_of_time(said, minutes):
    assert normalise(said).values(timedelta) == [timedelta(minutes=minutes)]


@pytest.mark.parametrize(
    ("said", "day"),
    [
        ("Wednesday the 17th of March", Day(2, 17, 3)),
        ("the twenty first", Day(of_month=21)),
        ("17/03/2027", Day(None, 17, 3, 2027)),
        ("a week on Tuesday", Day(weekday=1, weeks_on=1)),
        ("the day after tomorrow", Day(days_ahead=2)),
        ("Dr. March on Friday", Day(weekday=4)),
    ],
)
def test_a_day(said, day):
    assert normalise(said).values(Day) == [day]


@pytest.mark.parametrize(
    "said", ["Good morning", "just a second", "room 10", "two tablets", "01632 960123", "that one"]
)
def test_words_that_are_about_no_time(said):
    assert normalise(said).times == ()


def test_a_number_that_is_part_of_nothing_is_kept_in_sight():
    speech = normalise("Ring at two, or the 45.")
    assert [number.parts for number in speech.values(Number)] == [(45,)]
