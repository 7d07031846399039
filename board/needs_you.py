"""Needs You: the one list of what waits on a person, worst first."""

from dataclasses import replace
from datetime import date, datetime

from django.db.models import Count, Exists, F, OrderBy, OuterRef, Q, QuerySet
from django.template.defaultfilters import pluralize
from django.urls import reverse

from board.item_rows import checkin_row, for_a_stop, item_row, items_source, stop_row
from board.listing import Listing, Row, Source, source_of
from board.reasons import FlagNames
from board.templatetags.uk import uk_day, uk_when
from calls.models import Promise
from checkin.models import CheckIn, Flag, Refusal
from practice import clock
from practice.models import Practice
from review.items import calls_that_count
from review.models import ReviewItem, Standing, Taking


def overdue(now: datetime) -> Q:
    """Still unread when the Practice next opened."""
    return Q(first_read_at=None, read_by__lte=now)


def stops_without_an_item(practice: Practice) -> QuerySet[CheckIn]:
    """Flagged during a call, or since, and not yet on the board as a flagged item."""
    on_the_line = practice.checkins.filter(finished_at=None, state=CheckIn.State.CALLING)
    being_written = CheckIn.objects.filter(needs_review=True)
    candidates = on_the_line.values("pk").union(being_written.values("pk"), all=True)
    # A call-back that staff arranged does not bring back the flags that they closed.
    flags = Flag.objects.exclude(checkin__item__closed_at__gte=F("raised_at"))
    return CheckIn.objects.filter(
        Exists(flags.filter(checkin=OuterRef("pk"))),
        ~Exists(ReviewItem.objects.filter(checkin=OuterRef("pk"), standing=Standing.FLAGGED)),
        pk__in=candidates,
        patient__practice=practice,
    )


def _rung(checkin: str) -> Exists:
    return Exists(calls_that_count().filter(checkin=OuterRef(checkin)))


def unrung_flags(practice: Practice) -> int:
    """Taking a flag is not enough: it counts until a person has got through or passed it on."""
    items = practice.items.filter(~_rung("checkin"), standing=Standing.FLAGGED)
    return items.count() + stops_without_an_item(practice).filter(~_rung("pk")).count()


def _flag_order(checkin: str) -> list[Exists | OrderBy]:
    flags = Flag.objects.filter(checkin=OuterRef(checkin))
    return [
        _rung(checkin),
        Exists(flags.filter(urgency=Flag.Urgency.NOW)).desc(),
        Exists(flags.filter(kind=Flag.Kind.RED_FLAG)).desc(),
        Exists(Taking.objects.filter(checkin=OuterRef(checkin))),
    ]


def needs_you(practice: Practice, now: datetime, names: FlagNames) -> Listing:
    items = practice.items.order_by("appeared_at", "pk")
    flagged = items.order_by(*_flag_order("checkin"), "appeared_at", "pk")
    outstanding = practice.promises.filter(closed_at=None).order_by("due_at", "pk")
    tasks = outstanding.filter(state=Promise.State.OPEN, channel=Promise.Channel.TASK)
    refused = practice.checkins.filter(refusal_waits=True).order_by("due_day", "pk")
    missed = Q(refusal=Refusal.DUE_DAY_MISSED)

    def standing(each: Standing) -> Source:
        return items_source(items, each, names)

    def unread(each: Standing) -> Source:
        return source_of(
            items.filter(overdue(now), standing=each),
            lambda item: replace(item_row(item, names), tag="Still unread", colour="yellow"),
            *("checkin__patient", "checkin__taking__by"),
        )

    sources = [
        source_of(
            stops_without_an_item(practice).order_by(*_flag_order("pk"), "pk"),
            lambda checkin: stop_row(checkin, names),
            *("patient", "taking__by"),
            prefetch=for_a_stop(),
        ),
        items_source(flagged, Standing.FLAGGED, names),
        standing(Standing.CONCERN),
        source_of(outstanding.filter(state=Promise.State.MISSED), promise_row, "patient"),
        source_of(tasks.filter(due_at__lte=now), promise_row, "patient"),
        standing(Standing.UNKNOWN),
        standing(Standing.NOT_BOOKED),
        standing(Standing.LAPSED),
        standing(Standing.BOOKED),
        source_of(refused.exclude(missed), _refusal_row, "patient", "taking__by"),
        Source(
            refused.filter(missed).values_list("due_day").annotate(Count("pk")).order_by("due_day"),
            lambda days: [_missed_day_row(day, count) for day, count in days],
        ),
        unread(Standing.TO_READ),
        unread(Standing.NOTHING_RAISED),
        source_of(tasks.filter(due_at__gt=now), promise_row, "patient"),
    ]
    return Listing("needs-you", "Needs You", "Nothing is waiting for a person.", sources)


def promise_row(promise: Promise) -> Row:
    row = Row(
        promise.patient.full_name,
        reverse("promise", args=[promise.pk]),
        "Promise",
        f"{promise.get_reason_display()}. Due {uk_when(promise.due_at)}.",
        colour="blue",
        since=promise.made_at,
        action="Ring them",
        need=promise.patient.need,
    )
    if promise.state == Promise.State.MISSED:
        row = replace(row, tag="Missed Promise", reason=f"{row.reason} {promise.missed_reason}")
    elif promise.state == Promise.State.OPEN and promise.due_at < clock.now():
        row = replace(row, tag="Overdue")
    else:
        return row
    return replace(row, colour="red", since=promise.due_at)


def _refusal_row(checkin: CheckIn) -> Row:
    reason = f"{checkin.get_refusal_display()}. Due {uk_day(checkin.due_day)}."
    return checkin_row(checkin, "Not rung", reason, since=checkin.finished_at, action="Ring them")


def _missed_day_row(day: date, count: int) -> Row:
    return Row(
        uk_day(day),
        reverse("missed_day", args=[day]),
        "Due Day missed",
        f"{count:,} patient{pluralize(count, ' was,s were')} due a call and not rung.",
        action="See who",
    )
