import os
from typing import Any

from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler
from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandParser

from board.setup.start import invitation
from holdfor import arguments
from holdfor.serving import start_workers, web_server
from holdfor.turns_first import TurnsFirst
from practice.installation import whereabouts
from practice.models import Practice


class Command(BaseCommand):
    help = "Run HoldFor in one process: the pages, the webhooks and the worker."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="the address to listen on")
        parser.add_argument("--port", type=arguments.port, default=8000)

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        server = web_server(host, port, TurnsFirst(WSGIHandler()))
        if not os.environ.get("HOLDFOR_PUBLIC_URL"):
            settings.PUBLIC_URL = f"http://127.0.0.1:{port}"
        call_command("migrate", verbosity=0)
        start_workers()
        calling = "on" if settings.LIVE_CALLING else "off"
        self.stdout.write(f"HoldFor is at {settings.PUBLIC_URL}. Live calling is {calling}.")
        self.stdout.write(f"It listens on {host}:{port}, and its data is in {whereabouts()}.")
        if not Practice.objects.exists():
            self.stdout.write(invitation())
        self.stdout.flush()
        server.run()
