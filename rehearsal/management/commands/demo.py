import signal
import sys
import webbrowser
from datetime import date
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import connection
from django.urls import reverse

from holdfor import tasks
from holdfor.arguments import day, port
from holdfor.serving import in_background, start_workers, web_server
from operations.health import record_heartbeat
from practice.calendar import Calendar
from practice.lists.limits import ListRefused
from practice.lists.reading import read_list
from practice.lists.rows import ReadList
from practice.lists.storing import store_list
from rehearsal import clock, surgery
from rehearsal.demo.invented_people import invented_list
from rehearsal.demo.past_weeks import invent_past_weeks
from rehearsal.demo.world import World, first_day
from rehearsal.empty_database import create_tables

NETWORK_THREADS = 6


class Command(BaseCommand):
    help = "Try HoldFor on a simulated clock and telephone network. Nothing real is dialled."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        add = parser.add_argument
        add("--import", dest="file", type=Path, help="rehearse your own list")
        add("--today", type=day, help="the day to simulate, such as 2027-03-11")
        add(
            "--speed",
            type=int,
            default=4,
            choices=range(1, 61),
            metavar="1-60",
            help="of the clock",
        )
        add("--port", type=port, default=0, help="any free one, unless given")
        add("--no-browser", action="store_true", help="only print the link")

    def handle(self, *args: Any, file: Path | None, today: date | None, **options: Any) -> None:
        # Leaving by way of an exception is what deletes the data.
        for name in ("SIGTERM", "SIGHUP"):
            signal.signal(getattr(signal, name, signal.SIGTERM), lambda *_: sys.exit())
        listed = self._read(file, today or clock.now().date()) if file else None
        server = web_server("127.0.0.1", options["port"])
        create_tables(connection)
        world = self._set_up(listed, today, options["speed"])
        settings.PUBLIC_URL = f"http://127.0.0.1:{server.effective_port}"
        settings.TWILIO_API_URL = world.network.url
        link = settings.PUBLIC_URL + reverse("enter_demo", args=[world.token])
        with world.network:
            world.network.run_in_background(NETWORK_THREADS)
            start_workers()
            tasks.nudge(tasks.sweep)
            record_heartbeat("swept_at")  # or the first page might say that they had stopped
            record_heartbeat("alerts_swept_at")
            self.stdout.write(f"The demo is running. This link signs you in:\n\n  {link}\n")
            self.stdout.write("\nPress Ctrl+C to stop it and delete its data.")
            self.stdout.flush()
            if sys.stdout.isatty() and not options["no_browser"]:
                in_background(lambda: webbrowser.open(link))
            server.run()

    def _read(self, file: Path, today: date) -> ReadList:
        try:
            listed = read_list(file.read_bytes(), today)
        except OSError as error:
            raise CommandError(f"Cannot read {file}: {error.strerror}.") from None
        except ListRefused as refusal:
            raise CommandError(refusal) from None
        for bad_row in listed.bad_rows:
            self.stderr.write(str(bad_row))
        return listed

    def _set_up(self, listed: ReadList | None, today: date | None, speed: int) -> World:
        practice = surgery.open_practice()
        calendar = Calendar(practice)
        seen_days = {row.seen_on for row in listed.rows} if listed else set()
        today = today or first_day(calendar, seen_days, practice.today(clock.now()))
        clock.set_to(calendar.at(today, practice.calling_starts_at), speed=speed)
        if listed:
            store_list(practice, listed, by=None)
        else:
            invent_past_weeks(practice, today)
            surgery.import_rows(practice, invented_list(calendar, today))
        World.current = World(practice, speed, any_number=listed is not None)
        return World.current
