import json
import sys
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from holdfor.hear_command import hear_case
from holdfor.start_up import collect_garbage_seldom


class Command(BaseCommand):
    help = "Say what HoldFor would make of each sentence. JSON Lines in, JSON Lines out."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        collect_garbage_seldom()
        failed = 0
        for number, line in enumerate(sys.stdin.buffer, 1):
            if not line.strip():
                continue
            reply = hear_case(line)
            if "error" in reply:
                failed += 1
                self.stderr.write(f"Line {number}: {reply['error']}")
            self.stdout.write(json.dumps(reply))
            self.stdout.flush()
        if failed:
            raise CommandError(f"{failed} of the lines could not be read.")
