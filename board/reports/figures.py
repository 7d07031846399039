"""The figures for a period. Each is counted by the database, in a fixed number of queries."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from statistics import median

from django.db.models import Count, Exists, F, OuterRef, Q, Sum

from board.reasons import FlagNames
from calls.promises import counts as promise_counts
from checkin.models import PUT_OFF, Flag, Outcome, Refusal
from practice import clock
from practice.calendar import DAY, Calendar
from practice.models import Practice
from rebooking.models import Rebooking
from review.alerts.rounds import SECOND_CONTACT_AFTER
from review.models import Alert, Booking, Release

Number = int | Decimal
Period = tuple[datetime, datetime]

LONGEST_BY_DAY = timedelta(days=45)
_REACHED = (Outcome.COMPLETED, Outcome.STOPPED, Outcome.DECLINED, Outcome.ENDED_EARLY)
_FELL_THROUGH = "fell_through"
_CALLED_OFF: dict[str, str] = {
    _FELL_THROUGH: "Accepted, but not in the book or since cancelled",
    Release.Ending.WITHDRAWN: "The Release was withdrawn",
    Release.Ending.LAPSED: "The Release lapsed",
    Release.Ending.BOOKED_BY_STAFF: "Staff booked it themselves",
}


@dataclass(frozen=True)
class Table:
    title: str
    rows: list[tuple[str, Number]]
    note: str = ""
    charted: bool = True

    @property
    def largest(self) -> Number:
        return max((value for _, value in self.rows), default=0)


@dataclass(frozen=True)
class Report:
    headlines: Table
    tables: list[Table]


def report(
    practice: Practice, first: date, last: date, *, per_minute: Decimal, per_listen: Decimal
) -> Report:
    """Prices are in pence."""
    calendar = Calendar(practice)
    period = (calendar.at(first, time()), calendar.at(last + DAY, time()) - timedelta.resolution)
    due = practice.checkins.filter(due_day__range=(first, last))
    outcomes: Counter[str] = Counter()
    refusals: Counter[str] = Counter()
    rung: Counter[str] = Counter()
    by_day = last - first <= LONGEST_BY_DAY
    counts = due.values_list("due_day", "outcome", "refusal").annotate(Count("pk"))
    for day, outcome, refusal, count in sorted(counts):
        refusals[refusal] += count
        if outcome:
            outcomes[outcome] += count
            rung[f"{day:%a} {day.day} {day:%b %Y}" if by_day else f"{day:%B %Y}"] += count

    put_off = due.filter(was_put_off=True).count()
    endings_told = (
        outcomes - Counter({Outcome.DECLINED.value: put_off}) + Counter({PUT_OFF: put_off})
    )

    finished = practice.rebookings.filter(finished_at__range=period)
    stands = Exists(Booking.objects.filter(release=OuterRef("release"), ended_at=None))
    endings = finished.annotate(stands=stands).values_list("outcome", "release__ending", "stands")
    rebookings = list(endings.annotate(Count("pk"), Sum("held_seconds")))
    booked: Counter[str] = Counter()
    for outcome, ending, booking_stands, count, _ in rebookings:
        if booking_stands or outcome == Rebooking.Outcome.BOOKED:
            outcome = Rebooking.Outcome.BOOKED if booking_stands else _FELL_THROUGH
        called_off = outcome == Rebooking.Outcome.NOT_REACHED and ending in _CALLED_OFF
        booked[ending if called_off else outcome] += count
    cost = _cost(practice, period, per_minute, per_listen)
    promises = _promises(practice, period)
    headlines: list[tuple[str, Number]] = [
        ("Patients rung", outcomes.total()),
        ("Reached", sum(outcomes[outcome] for outcome in _REACHED)),
        ("Completed", outcomes[Outcome.COMPLETED]),
        (
            "Appointments booked",
            practice.bookings.filter(ended_at=None, made_at__range=period).count(),
        ),
        ("Hours held for patients", _tenths(sum(held for *_, held in rebookings) / 3600)),
    ]
    return Report(
        Table("In all", headlines),
        [
            Table(f"Patients rung each {'day' if by_day else 'month'}", list(rung.items())),
            Table(
                "How Check-ins ended",
                _labelled(endings_told, [*Outcome.choices, (PUT_OFF, PUT_OFF)]),
            ),
            _flags(practice, first, last),
            _time_to_a_person(practice, period),
            Table(
                "Rebooking Calls",
                _labelled(booked, [*Rebooking.Outcome.choices, *_CALLED_OFF.items()]),
            ),
            promises,
            Table("Why patients were not rung", _labelled(refusals, Refusal.choices)),
            cost,
        ],
    )


def _tenths(value: float) -> Decimal:
    return Decimal(f"{value:.1f}")


def _labelled(
    counts: Counter[str], choices: Iterable[tuple[str, object]]
) -> list[tuple[str, Number]]:
    return [(str(label), counts[value]) for value, label in choices if counts[value]]


def _flags(practice: Practice, first: date, last: date) -> Table:
    names = FlagNames(practice)
    flags = Flag.objects.filter(checkin__practice=practice, checkin__due_day__range=(first, last))
    counts = flags.values_list("kind", "group").annotate(calls=Count("checkin", distinct=True))
    return Table(
        "Flags by group",
        [
            (names.name(kind, group), n)
            for kind, group, n in counts.order_by("-calls", "kind", "group")
        ],
        "A Check-in counts once in each group that it matched.",
    )


def _time_to_a_person(practice: Practice, period: Period) -> Table:
    times = list(
        practice.alerts.filter(cause=Alert.Cause.URGENT, raised_at__range=period).values_list(
            "raised_at", "answered_at"
        )
    )
    waits = [answered - raised for raised, answered in times if answered]
    minutes = [wait.total_seconds() / 60 for wait in waits]
    limit = SECOND_CONTACT_AFTER // timedelta(minutes=1)
    rows: list[tuple[str, Number]] = [
        ("Flags that alerted staff", len(times)),
        (f"Rung within {limit} minutes", sum(each <= limit for each in minutes)),
        ("Not yet rung", len(times) - len(waits)),
    ]
    if minutes:
        rows.append(("Median wait, in minutes", _tenths(median(minutes))))
    if times:
        now = clock.now()
        longest = max((answered or now) - raised for raised, answered in times)
        rows.append(("Longest wait, in minutes", _tenths(longest.total_seconds() / 60)))
    note = "The median is of those taken. The longest includes any that are still waiting."
    return Table("Time from a flag to a person", rows if times else [], note, charted=False)


def _promises(practice: Practice, period: Period) -> Table:
    note = (
        "Overdue counts all that are overdue now. Late is over ten minutes after its time. "
        "A missed Promise stays missed, even once a person has made it good."
    )
    return Table("Promises", list(promise_counts(practice, period, clock.now())), note)


def _cost(practice: Practice, period: Period, per_minute: Decimal, per_listen: Decimal) -> Table:
    totals = practice.calls.filter(dialled_at__range=period).aggregate(
        calls=Count("dialled_at"),
        minutes=Sum((F("seconds") + 59) / 60, default=0),
        listens=Sum(F("step") - 1, filter=Q(step__gt=0), default=0),
    )
    pence = totals["minutes"] * per_minute + totals["listens"] * per_listen
    rows: list[tuple[str, Number]] = [
        ("Calls dialled", totals["calls"]),
        ("Minutes, each call rounded up", totals["minutes"]),
        ("Turns of listening", totals["listens"]),
        ("Estimated cost, in pounds", Decimal(f"{pence / 100:.2f}")),
    ]
    note = f"At {per_minute}p a minute and {per_listen}p a turn. Check these against your bill."
    return Table("Estimated call cost", rows, note, charted=False)
