"""What holds for any Envelope, whatever the line says."""

import re
from datetime import date, datetime, time, timedelta
from itertools import cycle, islice

from hypothesis import given, settings
from hypothesis import strategies as st

from rebooking.brief import authored_line, say_slot
from review.envelope import Envelope
from speech.times.say import say_day, say_time
from tests.rebooking.booking_line import HELLO, NOW, SCRIPT, play

TODAY = NOW.date()
DESK = [
    *(HELLO, "", "Yes.", "No.", "Done.", "That's booked.", "Sorry, that's gone.", "Bear with me."),
    *("Date of birth?", "What's it for?", "What's her address?", "Spell that?", "Pardon?"),
    *("Face to face.", "It's by phone.", "With Dr Patel.", "With the nurse.", "Shall I book it?"),
    *("We're fully booked.", "I'll pop you on hold.", "You are number 2 in the queue.", "mumble"),
    *("For appointments press 1.", "Can you ring back later?", "I'll put you through."),
]
FRAMES = [
    *("{day} at {time}.", "I've got {day} at {time}, in person with Dr Patel."),
    *("That's gone, but I can do {day} at {time}.", "Or there's {day} at {time}."),
    *("That's booked for {day} at {time}.", "There's {day}.", "How about {time}?"),
]
days = st.dates(TODAY, date(2027, 4, 10))
times = st.builds(time, st.integers(7, 19), st.sampled_from([0, 10, 30, 45]))
envelopes = st.builds(
    lambda first, length, *rest: Envelope(first, first + timedelta(days=length), *rest),
    st.dates(TODAY, date(2027, 3, 25)),
    st.integers(0, 30),
    st.sampled_from(["any", "any", "morning", "afternoon"]),
    st.sampled_from(["any", "any", "in_person", "telephone"]),
    st.sampled_from(["", "", "Dr Patel"]),
)
slots_named = st.builds(
    lambda frame, day, at: frame.format(day=say_day(day), time=say_time(at)),
    st.sampled_from(FRAMES),
    days,
    times,
)
speech = st.lists(st.sampled_from(DESK) | slots_named | slots_named, min_size=2, max_size=12)
seeded = settings(derandomize=True, deadline=None, max_examples=120)


@seeded
@given(envelopes, speech)
def test_only_offers_inside_the_envelope_are_accepted_and_the_last_binds(envelope, entries):
    call = play(HELLO, *entries, envelope=envelope)
    accepted = [offer for offer in call.offers.values() if offer.accepted]
    heard = " ".join(entries)
    for offer in accepted:
        day, at = offer.match.day, offer.match.time
        assert envelope.earliest <= day <= envelope.latest
        assert time(8) <= at <= time(18, 30)
        assert envelope.time_of_day in ("any", "morning" if at.hour < 12 else "afternoon")
        assert say_day(day) in heard
        assert say_time(at) in heard
        assert envelope.clinician in heard
    assert call.lines.count("accept") == len(accepted)
    if call.state.binding:
        last = accepted[-1]
        assert call.state.slot == datetime.combine(last.match.day, last.match.time)
        assert call.state.binding_turn == last.turn
    if call.outcome == "booked":
        assert call.state.binding
        assert call.disagreement is None


@seeded
@given(envelopes, speech)
def test_nothing_outside_the_closed_list_is_spoken(envelope, entries):
    call = play(*entries, envelope=envelope, words="my knee")
    slots = [
        say_slot(datetime.combine(offer.match.day, offer.match.time))
        for offer in call.offers.values()
        if offer.accepted or offer.match.reason.asks == "check"
    ]
    allowed = {
        authored_line(call.brief, name, TODAY, slot=slot).text
        for name in SCRIPT
        for slot in ["", *slots]
    }
    asked_for_birth = False
    for turn in call.turns:
        if turn.speaker == "other":
            asked_for_birth = asked_for_birth or turn.text == "Date of birth?"
        elif turn.line == "ring_back":
            assert call.step.promise
        elif not turn.digits:
            assert turn.text in allowed
            assert not re.search("[{}]", turn.text)
            assert asked_for_birth or "1941" not in turn.text


@settings(seeded, max_examples=25)
@given(envelopes, speech)
def test_every_call_ends(envelope, entries):
    call = play(envelope=envelope, hold_limit=timedelta(minutes=1))
    assert not call.hear(*islice(cycle(entries), 1000)).listening


def test_no_line_assumes_a_gender():
    for wording in SCRIPT.values():
        assert not re.search(r"\b(she|her|he|him|his|mrs?|madam|sir)\b", wording.text, re.I)
