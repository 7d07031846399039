from datetime import date, time, timedelta

from hypothesis import given, settings
from hypothesis import strategies as st

from rebooking.hearing.offers import Reason, match_offer
from review.envelope import Envelope
from speech.times.say import MONTHS, WEEKDAYS, say_day, say_time

SEEDED = settings(derandomize=True, deadline=None, max_examples=200)
OFFERS = [
    "{}",
    "I can do {}.",
    "how about {}",
    "There's {}, in room 4.",
    "Monday the 1st of May 2000's gone, but there's {}.",
]
NOT_OFFERS = [
    "I can't do {}.",
    "{} has just gone",
    "She's already got an appointment {}.",
    "We're closed {}.",
    "Ring us back {}.",
    "I had {}, but someone's taken it.",
    "The cleaners come {}.",
]
MODES = {"": None, ", face to face": "in_person", ", over the phone": "telephone"}
CLINICIANS = {"": None, " with Dr Khan": "Dr Khan", " with Dr Rao": "Dr Rao"}


@st.composite
def desks(draw):
    """Today, an Envelope, a slot near it, and one way of saying that slot."""
    today = draw(st.dates(date(2027, 1, 1), date(2028, 12, 31)))
    earliest = today + timedelta(draw(st.integers(0, 8)))
    envelope = Envelope(
        earliest,
        earliest + timedelta(draw(st.integers(0, 30))),
        draw(st.sampled_from(["any", "any", "morning", "afternoon"])),
        draw(st.sampled_from(["any", "any", "in_person", "telephone"])),
        draw(st.sampled_from(["", "", "Dr Khan"])),
    )
    day = today + timedelta(draw(st.integers(1, 27)))
    at = time(draw(st.integers(7, 19)), draw(st.integers(0, 11)) * 5)
    weekday, month, hour = WEEKDAYS[day.weekday()], MONTHS[day.month - 1], at.hour % 12 or 12
    ordinal = say_day(day).split()[2]
    days = [say_day(day), f"{weekday} {ordinal}", f"the {ordinal}", f"{month} {ordinal}"]
    if (day - today).days < 7:
        days.append(weekday)
    times = [say_time(at), f"{hour}:{at:%M}", f"{hour}.{at:%M} {at:%p}", f"{at:%H%M}"]
    order = draw(st.sampled_from(["{0} at {1}", "{1} on {0}", "{0}, {1}"]))
    mode, who = draw(st.sampled_from(list(MODES))), draw(st.sampled_from(list(CLINICIANS)))
    said = order.format(draw(st.sampled_from(days)), draw(st.sampled_from(times))) + who + mode
    allowed = (
        envelope.earliest <= day <= envelope.latest
        and time(8) <= at <= time(18, 30)
        and envelope.time_of_day in ("any", "morning" if at.hour < 12 else "afternoon")
        and envelope.mode in ("any", MODES[mode])
        and envelope.clinician in ("", CLINICIANS[who])
    )
    return today, envelope, (day, at), said, allowed


@SEEDED
@given(desks(), st.sampled_from(OFFERS))
def test_an_accepted_offer_is_the_slot_spoken_and_lies_inside_the_envelope(desk, frame):
    today, envelope, slot, said, allowed = desk

    match = match_offer([frame.format(said)], envelope, today)

    if match.verdict == "inside":
        assert allowed
        assert (match.day, match.time) == slot
    elif allowed:
        assert match.reason is Reason.DAY_UNCLEAR
        assert not any(month in said for month in MONTHS)


@SEEDED
@given(desks(), st.sampled_from(NOT_OFFERS))
def test_a_slot_that_is_not_on_offer_is_never_accepted(desk, frame):
    today, envelope, _, said, _ = desk
    assert match_offer([frame.format(said)], envelope, today).verdict != "inside"


@SEEDED
@given(desks(), desks(), st.sampled_from([" or ", ", or there's ", " and "]))
def test_two_slots_in_one_breath_are_never_accepted(first, second, joint):
    today, envelope, slot, said, _ = first
    if second[2][1].hour % 12 != slot[1].hour % 12:
        assert match_offer([said + joint + second[3]], envelope, today).verdict != "inside"


@SEEDED
@given(
    st.lists(st.text(max_size=30) | st.sampled_from(["the 99th", "25:61", "31/13", "0th", "00"]))
)
def test_any_text_gets_a_verdict(turns):
    envelope = Envelope(date(2027, 3, 15), date(2027, 3, 26))
    assert match_offer(turns, envelope, date(2027, 3, 11)).verdict
