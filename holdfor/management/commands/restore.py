from pathlib import Path
from typing import Any

from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError, CommandParser

from operations import backups
from operations.after_restore import distrust_what_was_under_way
from operations.secret_key import why_key_is_wrong
from practice import clock
from practice.errors import NotAllowed

NEXT_STEPS = """\
Restored, with dialling paused. Check-ins due since the backup are marked unknown.
Everything since the backup is lost. Before you resume dialling, record again any opt-out,
Call Block, hold, erasure or deactivated login from that time."""


class Command(BaseCommand):
    help = "Load a backup, with dialling paused. Stop HoldFor first."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument(
            "--replace", action="store_true", help="put aside the database that is already here"
        )

    def handle(self, *args: Any, file: Path, replace: bool, **options: Any) -> None:
        try:
            aside = backups.load(file, replace=replace)
        except NotAllowed as refusal:
            raise CommandError(refusal) from None
        except OSError as error:
            raise CommandError(f"Cannot restore {file}: {error.strerror}.") from None
        if aside:
            self.stdout.write(f"The old database is in {aside}. Delete it once you are sure.")
        call_command("migrate", verbosity=0)
        distrust_what_was_under_way(clock.now())
        self.stdout.write(NEXT_STEPS)
        if cause := why_key_is_wrong():
            self.stdout.write(cause)
