"""Every way in which a Review Item's standing may change."""

from enum import Enum, auto

from practice import clock
from practice.models import Staff
from review.models import ReviewItem, Standing


class Event(Enum):
    WORDS_ARRIVED = auto()
    CHECK_ENDED = auto()  # of whether the last turn was lost
    SET_APART = auto()  # from those that are read together
    RELEASE_GRANTED = auto()
    RELEASE_WITHDRAWN = auto()
    RELEASE_LAPSED = auto()
    REBOOKING_ENDED = auto()
    BOOKING_WAITS = auto()  # on a person, to tell her of it or to cancel it
    BOOKING_ENDED = auto()
    CLOSED = auto()


ANY = frozenset(Standing)
OPEN = ANY - {Standing.CLOSED}
AFTER_A_RELEASE = frozenset(
    {Standing.REBOOKING, Standing.BOOKED, Standing.NOT_BOOKED, Standing.LAPSED}
)
AS_READ = OPEN - AFTER_A_RELEASE  # decided by the Check-in alone

# From which standings, and to which. A flagged item is only ever flagged or closed.
MOVES = {
    Event.WORDS_ARRIVED: (ANY, AS_READ | {Standing.BOOKED}),
    Event.CHECK_ENDED: ({Standing.CHECKING}, AS_READ),
    Event.SET_APART: ({Standing.NOTHING_RAISED, Standing.TO_READ}, {Standing.TO_READ}),
    Event.RELEASE_GRANTED: (
        AS_READ - {Standing.FLAGGED} | {Standing.NOT_BOOKED, Standing.LAPSED},
        {Standing.REBOOKING},
    ),
    Event.RELEASE_WITHDRAWN: (OPEN, AS_READ | {Standing.NOT_BOOKED}),
    Event.RELEASE_LAPSED: (OPEN, {Standing.LAPSED}),
    Event.REBOOKING_ENDED: (ANY, {Standing.BOOKED, Standing.NOT_BOOKED}),
    Event.BOOKING_WAITS: (ANY, {Standing.BOOKED}),
    Event.BOOKING_ENDED: (ANY, {Standing.NOT_BOOKED}),
    Event.CLOSED: (OPEN, {Standing.CLOSED}),
}


def move(item: ReviewItem, event: Event, to: Standing, *, by: Staff | None = None) -> None:
    """Saves the item, which must be locked. `by` is whoever closes it."""
    before, after = MOVES[event]
    if item.standing not in before or to not in after:
        raise ValueError(f"{event.name} cannot move an item from {item.standing} to {to}")
    if to == Standing.CLOSED:
        item.standing, item.closed_at, item.closed_by = to, clock.now(), by
    else:
        item.standing = Standing.FLAGGED if item.flagged else to
        item.closed_at = item.closed_by = item.filed_at = item.filed_by = None
    item.save()
