"""The figures for a period. Each is counted by the database, in a fixed number of queries."""

from collections import Counter
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from decimal import Decimal

from django.db.models import Count, Exists, OuterRef, Sum
from django.db.models.fields.json import KT

from board.checkins.answers import answer_in_words
from board.reports import safety
from board.reports.cost import Prices, estimated_cost
from board.reports.tables import Grid, Number, Table, labelled, tenths
from board.reports.trends import Chart, Column, Felt, charts, first_week
from calls.promises import counts as promise_counts
from checkin.models import PUT_OFF, Outcome, Refusal
from checkin.questions import REPLIES
from practice import clock
from practice.calendar import DAY, Calendar
from practice.models import Practice
from rebooking.models import Rebooking
from review.models import Booking, Release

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
class Report:
    headlines: Table
    tables: list[Table]
    grids: list[Grid]
    charts: list[Chart]

    @property
    def weeks(self) -> list[tuple[Column, ...]]:
        return list(zip(*(chart.columns for chart in self.charts), strict=True))

    @property
    def as_tables(self) -> list[Table]:
        others: list[Grid | Chart] = [*self.grids, *self.charts]
        return [self.headlines, *self.tables, *(each.as_table() for each in others)]


def report(practice: Practice, first: date, last: date, **prices: Decimal) -> Report:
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
    cost = estimated_cost(practice, period, Prices(**prices))
    promises = _promises(practice, period)
    trend_ends = min(last, practice.today(clock.now()))
    start = first_week(first, trend_ends)
    cases = safety.cases(practice, min(first, start), last)
    dialled = practice.checkins.filter(due_day__range=(min(first, start), last)).exclude(outcome="")
    felt = list(dialled.values_list("due_day", KT("result__feeling")).annotate(Count("pk")))
    in_period = [case for case in cases if case.due_day >= first]
    headlines: list[tuple[str, Number]] = [
        ("Patients rung", outcomes.total()),
        ("Reached", sum(outcomes[outcome] for outcome in _REACHED)),
        ("Completed", outcomes[Outcome.COMPLETED]),
        ("Opted out", practice.patients.filter(opted_out_at__range=period).count()),
        (
            "Appointments booked",
            practice.bookings.filter(ended_at=None, made_at__range=period).count(),
        ),
        ("Hours held for patients", tenths(sum(held for *_, held in rebookings) / 3600)),
    ]
    return Report(
        Table("In all", headlines),
        [
            Table(f"Patients rung each {'day' if by_day else 'month'}", list(rung.items())),
            Table(
                "How Check-ins ended",
                labelled(endings_told, [*Outcome.choices, (PUT_OFF, PUT_OFF)]),
            ),
            _feelings(felt, first),
            safety.turned_out(in_period),
            safety.time_until_rung(in_period, urgent=True),
            safety.time_until_rung(in_period, urgent=False),
            Table(
                "Rebooking Calls",
                labelled(booked, [*Rebooking.Outcome.choices, *_CALLED_OFF.items()]),
            ),
            promises,
            Table("Why patients were not rung", labelled(refusals, Refusal.choices)),
            cost,
        ],
        [safety.grid(key, in_period) for key in safety.GRIDS],
        charts(start, trend_ends, felt, cases),
    )


def _feelings(felt: Felt, first: date) -> Table:
    counts: Counter[str] = Counter()
    for day, feeling, count in felt:
        counts[feeling] += count * (day >= first)
    choices = [(value, answer_in_words(value)) for value in REPLIES["feeling"].values]
    return Table("How patients felt", labelled(counts, choices), "Of those who gave an answer.")


def _promises(practice: Practice, period: Period) -> Table:
    note = (
        "Overdue counts all that are overdue now. Late is over ten minutes after its time. "
        "A missed Promise stays missed, even once a person has made it good."
    )
    return Table("Promises", list(promise_counts(practice, period, clock.now())), note)
