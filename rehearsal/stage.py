"""HoldFor and the rehearsal network, wired together on a clock that jumps to the next thing due."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime, time
from functools import cache

from django.db.models import Min, QuerySet
from django.test import override_settings

from calls.models import Call, Message, Promise
from checkin.advance_text import first_text_at
from checkin.models import CheckIn
from holdfor import tasks
from holdfor.celery import app
from holdfor.serving import in_background, web_server
from practice.calendar import DAY, Calendar
from practice.models import Practice
from rebooking.models import Rebooking
from rehearsal import clock
from rehearsal.network import Network
from rehearsal.people import Directory
from rehearsal.surgery import ACCOUNT_SID, AUTH_TOKEN
from review.models import Alert


@cache
def web_address() -> str:
    """One server for the life of the process."""
    server = web_server("127.0.0.1", 0)
    in_background(server.run)
    return f"http://127.0.0.1:{server.effective_port}"


class Stage:
    def __init__(self, network: Network, directory: Directory) -> None:
        self.network = network
        self.directory = directory
        self.stops_for_reminders = True  # or an alert's later rounds wait for some other event

    def run_until(self, end: datetime, watch: Callable[[], bool] = lambda: False) -> None:
        """`watch` is called between sweeps, and says whether it did anything."""
        while True:
            tasks.sweep()
            tasks.sweep_alerts()
            if watch():
                continue
            if clock.now() >= end:
                return
            self._run_network_until(min(end, *_times_due(clock.now(), self.stops_for_reminders)))

    def _run_network_until(self, due: datetime) -> None:
        """Or until a call ends, which may make something else due."""
        live = {call for call in self.network.calls if call.ended_at is None}
        ended = False
        while (at := self.network.next_event_at()) and at <= (clock.now() if ended else due):
            clock.set_to(max(at, clock.now()))
            self.network.run_due()
            ended = any(call.ended_at for call in live)
        if not ended:
            clock.set_to(due)


@contextmanager
def open_stage(public_url: str = "") -> Iterator[Stage]:
    """With `public_url`, HoldFor stands behind a proxy that has that address."""
    directory = Directory()
    origins = {public_url: web_address()} if public_url else {}
    app.conf.update(CELERY_TASK_ALWAYS_EAGER=True)
    with (
        Network(clock.now, {ACCOUNT_SID: AUTH_TOKEN}, directory, origins=origins) as network,
        override_settings(PUBLIC_URL=public_url or web_address(), TWILIO_API_URL=network.url),
    ):
        network.cut_slow_replies(False)  # here a webhook also does the workers' share
        yield Stage(network, directory)


def _times_due(now: datetime, reminders: bool) -> Iterator[datetime]:
    """Every later time at which a sweep might find something to do."""
    alerts = Alert.objects.filter(answered_at=None)
    rows: list[tuple[QuerySet, str]] = [  # type: ignore[type-arg]
        (Call.objects.all(), "check_at"),
        (CheckIn.objects.filter(finished_at=None), "not_before"),
        (Rebooking.objects.filter(finished_at=None), "not_before"),
        (Promise.objects.filter(closed_at=None), "due_at"),
        (Message.objects.all(), "due_at"),
        (alerts if reminders else alerts.filter(rounds__lt=2), "due_at"),
    ]
    times = [
        queryset.filter(**{f"{field}__gt": now}).aggregate(first=Min(field))["first"]
        for queryset, field in rows
    ]
    times.append(now + DAY)
    for practice in Practice.objects.all():
        calendar, today = Calendar(practice), practice.today(now)
        times += [calendar.at(today + DAY, time()), practice.importing_until]
        if calendar.is_open(today):
            reopenings = practice.closures.exclude(ends_at=None).values_list("ends_at", flat=True)
            starts = (practice.calling_starts_at, practice.booking_opens_at, *reopenings)
            times += [calendar.at(today, start) for start in starts if start]
            times += [calendar.last_checkin_start(today), first_text_at(calendar, today)]
    return (each for each in times if each and each > now)
