"""The rows of Needs You."""

from collections.abc import Iterator
from dataclasses import replace

from django.template.defaultfilters import pluralize
from django.urls import reverse

from board.item_rows import checkin_row, item_row, load_checkins, stop_row
from board.listing import Row
from board.reasons import FlagNames
from board.templatetags.uk import uk_day, uk_when
from calls.models import Promise
from checkin.models import CheckIn
from practice import clock
from review.needs_you import PROMISE_CAUSES, Cause, Day, Entry


def entry_rows(entries: list[Entry], names: FlagNames) -> Iterator[Row]:
    ids = [(cause, key) for cause, key in entries if isinstance(key, int)]
    promises = Promise.objects.select_related("patient").in_bulk(
        [pk for cause, pk in ids if cause in PROMISE_CAUSES]
    )
    checkins = load_checkins(
        [pk for cause, pk in ids if cause not in PROMISE_CAUSES],
        flagged=[pk for cause, pk in ids if cause == Cause.FLAG],
    )
    for cause, key in entries:
        if isinstance(key, Day):
            yield _missed_day_row(key)
        elif cause in PROMISE_CAUSES:
            if key in promises:
                yield promise_row(promises[key])
        elif key in checkins:
            yield _checkin_row(cause, checkins[key], names)


def _checkin_row(cause: Cause, checkin: CheckIn, names: FlagNames) -> Row:
    if cause == Cause.FLAG:
        return stop_row(checkin, names)
    if cause == Cause.REFUSAL:
        return _refusal_row(checkin)
    row = item_row(checkin.item, names)
    return replace(row, tag="Still unread", colour="yellow") if cause == Cause.UNREAD else row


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


def _missed_day_row(missed: Day) -> Row:
    day, count = missed
    return Row(
        uk_day(day),
        reverse("missed_day", args=[day]),
        "Due Day missed",
        f"{count:,} patient{pluralize(count, ' was,s were')} due a call and not rung.",
        action="See who",
    )
