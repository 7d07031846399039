"""Short ways to get a patient to some point of the chain, through the real parts."""

from datetime import date, datetime, time

from rehearsal import clock, surgery
from rehearsal.scenario import LONDON, set_up
from review import bookings, items, releases
from review.envelope import Envelope, Slot

THURSDAY = date(2027, 3, 11)
ENVELOPE = Envelope(date(2027, 3, 15), date(2027, 3, 26))
SLOT = Slot(datetime(2027, 3, 17, 9, 10, tzinfo=LONDON), "in_person")
WANTS_SEEN = {
    "feeling": ["About the same."],
    "worry": ["My knee is still very stiff on the stairs."],
    "wants_seen": ["Yes please."],
}
RED_FLAG = {"feeling": ["Worse. I've had a pain in my chest since last night."]}
BOOKS = [
    "Reception, how can I help?",
    "I can do Wednesday the 17th at ten past nine.",
    "That's booked.",
]


def at(clock_time, day=THURSDAY):
    return datetime.combine(day, time.fromisoformat(clock_time), LONDON)


def arrange(stage, **scenario):
    """Edith Marsh, imported and due today. The keys are those of a scenario."""
    return set_up(stage, {"id": "test"} | scenario).patients.get()


def rung(stage, replies=None, **scenario):
    """Her Review Item, after one Check-in Call at ten o'clock."""
    patient = arrange(stage, checkin=[replies or {}], **scenario)
    stage.run_until(at("10:10"))
    return patient.items.get()


def reviewer(practice, username="reviewer", name="Asha Reviewer", **more):
    return practice.staff.filter(username=username).first() or surgery.hire(
        practice, username, name, **more
    )


def release(item, envelope=ENVELOPE, words=""):
    staff = reviewer(item.practice)
    items.open_transcript(item, by=staff)
    return releases.grant(item, envelope, words, by=staff)


def run_to(stage, condition, limit="18:30"):
    """Stop part-way through a call, at the first moment when `condition()` is true."""
    while not condition():
        assert clock.now() < at(limit), "it never happened"
        if next_event := stage.network.next_event_at():
            clock.set_to(max(next_event, clock.now()))
            stage.network.run_due()
        else:
            stage.run_until(clock.now())
            if not stage.network.next_event_at():
                clock.set_to(at("10:00") if clock.now() < at("10:00") else at(limit))


def confirm_booking(item, told=True):
    """It is in the book, as reception said."""
    bookings.record_found(item, SLOT, told=told, by=reviewer(item.practice))
