"""The board's rows, for Needs You and the lists below it."""

from collections.abc import Sequence
from dataclasses import replace

from django.db.models import QuerySet
from django.template.defaultfilters import pluralize
from django.urls import reverse
from django.utils.html import format_html

from board.item_rows import checkin_row, item_row, load_checkins, load_stops, stop_row
from board.left_out import left_out_row
from board.listing import Row
from board.own_words import own_words
from board.progress import why_late
from board.reasons import FlagNames
from board.templatetags.uk import uk_day, uk_when
from calls.models import Promise
from checkin.models import CheckIn
from practice import clock
from practice.prepared import prepared
from practice.ringing import why_nobody_rings
from review.needs_you import PROMISE_CAUSES, WHOLE_DAYS, Cause, Day, Entry
from review.standings import AFTER_A_RELEASE

_REFUSALS: dict[Cause | None, str] = {cause: refusal for refusal, cause in WHOLE_DAYS.items()}


@prepared
def _promises(ids: list[int]) -> QuerySet[Promise]:
    return Promise.objects.filter(pk__in=ids).select_related("patient", "practice")


def draw_rows(entries: Sequence[Entry | int], names: FlagNames) -> dict[Entry | int, Row]:
    """An id alone is that of a Check-in whose item is not in Needs You."""
    causes = [(None, each) if isinstance(each, int) else each for each in entries]
    ids = [(cause, key) for cause, key in causes if isinstance(key, int)]
    promises = {
        each.pk: each for each in _promises([pk for cause, pk in ids if cause in PROMISE_CAUSES])
    }
    stops = load_stops([pk for cause, pk in ids if cause == Cause.FLAG])
    checkins = load_checkins([pk for cause, pk in ids if cause not in PROMISE_CAUSES])
    words = own_words(checkins.values(), {pk: stop.flags for pk, stop in stops.items()})
    rows = {}
    for entry, (cause, key) in zip(entries, causes, strict=True):
        if isinstance(key, Day):
            rows[entry] = (
                _together_row(key)
                if cause == Cause.UNREAD_TOGETHER
                else left_out_row(_REFUSALS[cause], key)
            )
        elif cause in PROMISE_CAUSES:
            if key in promises:
                rows[entry] = promise_row(promises[key])
        elif key in checkins:
            checkin = checkins[key]
            row = (
                stop_row(checkin, stops[key], names)
                if key in stops
                else _checkin_row(cause, checkin, names)
            )
            rows[entry] = replace(row, words=_attributed(words.get(key, ""), checkin))
    return rows


def _attributed(words: str, checkin: CheckIn) -> str:
    """After a sentence about reception, they could be taken for reception's."""
    if words and hasattr(checkin, "item") and checkin.item.standing in AFTER_A_RELEASE:
        return format_html("{} said: {}", checkin.patient.first_name, words)
    return words


def _checkin_row(cause: Cause | None, checkin: CheckIn, names: FlagNames) -> Row:
    if cause == Cause.REFUSAL:
        return _refusal_row(checkin)
    row = item_row(checkin.item, names)
    if cause in (Cause.UNREAD, Cause.MENTION_UNREAD):
        return replace(row, tag="Still unread", colour="yellow")
    return row


def _together_row(overdue: Day) -> Row:
    count = overdue.patients
    return Row(
        f"{count:,} call{pluralize(count)}",
        reverse("read_together"),
        "Still unread",
        "From an earlier day: unanswered, or with nothing found.",
        colour="yellow",
        action="Read together",
    )


def promise_row(promise: Promise) -> Row:
    row = Row(
        promise.patient.full_name,
        reverse("promise", args=[promise.pk]),
        "Promise",
        f"{promise.get_reason_display()}. Due {uk_when(promise.due_at)}.",
        colour="blue",
        since=promise.made_at,
        action="Ring them",
        born=promise.patient.date_of_birth,
        need=promise.patient.need,
    )
    if promise.closed_at:
        return row
    if why := why_nobody_rings(promise.patient):
        return replace(row, tag="Do not ring", reason=f"{why} {row.reason}", action="Open")
    if promise.state == Promise.State.MISSED:
        row = replace(row, tag="Missed Promise", reason=f"{row.reason} {promise.missed_reason}")
    elif promise.is_overdue(clock.now()):
        cause = f" {why_late(promise)}" if promise.is_the_agents else ""
        row = replace(row, tag="Overdue", reason=row.reason + cause)
    elif promise.is_the_agents:
        return replace(row, reason=f"{row.reason} HoldFor will ring.", action="Open")
    else:
        return row
    return replace(row, colour="red", since=promise.due_at)


def _refusal_row(checkin: CheckIn) -> Row:
    reason = f"{checkin.refusal_in_words}. Due {uk_day(checkin.due_day)}."
    return checkin_row(checkin, "Not rung", reason, since=checkin.finished_at, action="Ring them")
